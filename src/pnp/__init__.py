"""Print-and-play kits from boards written in YAML."""
