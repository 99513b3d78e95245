"""JSX that is rendered to something other than the app's page."""
