"""Icons, which give no name unless they are given one."""

import re

from gate.project.evaluate.libraries.part import Part

ICON = Part("svg", renames=dict.fromkeys(("titleAccess", "alt", "label", "description"), "aria-label"))

ICON_PACKAGES = re.compile(
    r"(?:lucide-react|react-icons|react-feather|react-bootstrap-icons|phosphor-react|iconoir-react|iconsax-react"
    r"|outline-icons|hugeicons-react|@hugeicons/react|@heroicons/react|@radix-ui/react-icons|@tabler/icons-react"
    r"|@tabler/icons|@phosphor-icons/react|@fortawesome/react-fontawesome"
    r"|@remixicon/react|@iconify/react|@primer/octicons-react|@carbon/icons-react|@fluentui/react-icons"
    r"|@mdi/react|@untitledui/icons|@styled-icons/[\w-]+)(?:/|$)"
)


def icon(names: tuple[str, ...]) -> Part | None:
    return None if any("Context" in name or "Provider" in name for name in names) else ICON
