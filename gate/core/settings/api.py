"""The `[api]` table."""

from gate.core.settings.table import Table


class ApiSettings(Table, frozen=True):
    """The OpenAPI audit.

    Example:
        [api]
        spec = "api/openapi.yaml"
        paths = ["apps/shop"]                      # the source that calls it; by default, all
        base_urls = ["/backend", "env.SHOP_URL"]   # other names for the spec's server
        ignore = ["/api/auth/**"]                  # requests that the spec does not cover
    """

    spec: str | None = None
    paths: tuple[str, ...] = ()
    base_urls: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
