"""Whether the SDK would find credentials, worked out without the seconds that importing it takes."""

import os

HOW_TO_SET = "set ANTHROPIC_API_KEY"


def has_credentials() -> bool:
    def is_set(name: str) -> bool:
        return bool(os.environ.get(f"ANTHROPIC_{name}", "").strip())

    if is_set("API_KEY") or is_set("AUTH_TOKEN") or is_set("PROFILE"):
        return True
    has_identity = is_set("IDENTITY_TOKEN") or is_set("IDENTITY_TOKEN_FILE")
    if has_identity and is_set("FEDERATION_RULE_ID") and is_set("ORGANIZATION_ID"):
        return True
    default = r"%APPDATA%\Anthropic" if os.name == "nt" else "~/.config/anthropic"
    folder = os.environ.get("ANTHROPIC_CONFIG_DIR") or os.path.expandvars(os.path.expanduser(default))
    return any(os.path.isfile(os.path.join(folder, name)) for name in ("active_config", "configs/default.json"))
