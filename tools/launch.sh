# shellcheck shell=sh
# The end of every launcher in bin/, which has set $here and $program.
root=$here/..
if [ -x "$root/.venv/bin/python" ] && [ "$root/.venv/ready" -nt "$root/setup.cfg" ]; then
    exec "$root/.venv/bin/python" "$root/tools/launch.py" "$program" "$@"
fi
if ! command -v python3 >/dev/null; then
    echo "thsdos needs Python 3.10 or later, but there is no python3 on PATH." >&2
    exit 1
fi
exec python3 "$root/tools/launch.py" --set-up "$program" "$@"
