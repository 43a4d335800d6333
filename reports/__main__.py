"""`python -P -m reports` is `labwright`, for systems that do not put its script on the PATH.

Without -P, Python itself would prefer a module in the current folder to the installed one.
"""

from reports.cli import main

if __name__ == "__main__":
    main()
