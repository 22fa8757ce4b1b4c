"""The Flask app: routes, errors, access and the web page."""
