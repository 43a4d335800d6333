"""`python -m reports` is `labwright`, for systems that do not put its script on the PATH."""

from reports.cli import main

if __name__ == "__main__":
    main()
