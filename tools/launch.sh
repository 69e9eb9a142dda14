# shellcheck shell=sh
# The end of every launcher in bin/, which has set $here and $program.
# From Python 3.14, an environment that is started by a path with .. in it prints a warning.
root=$(CDPATH='' cd -P -- "$here/.." && pwd)
python=$root/.venv/bin/python
if ! { [ -x "$python" ] && [ -f "$root/.venv/ready" ]; }; then
    python=python3
    if ! command -v python3 >/dev/null; then
        echo "thsdos needs Python 3.10 or later, but there is no python3 on PATH." >&2
        exit 1
    fi
fi
# One that is meant for some other Python would stop this one from starting.
[ -n "$PYTHONHOME" ] && ! "$python" -c '' 2>/dev/null && unset PYTHONHOME
if [ "$python" != python3 ] && [ "$root/.venv/ready" -nt "$root/setup.cfg" ]; then
    exec "$python" "$root/tools/launch.py" "$program" "$@"
fi
exec "$python" "$root/tools/launch.py" --set-up "$program" "$@"
