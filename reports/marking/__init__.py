"""Answer forms, and marking what students hand in. docs/marking.md describes both."""
