# Turns the Makefile's SCALAR, POINT, INPUTS and CASES into the testbench's arguments, and runs it.
# Usage: sh tb/run.sh COMMAND_THAT_SIMULATES...

refuse() {
  echo "$1" >&2
  exit 2
}

# Hex may come with 0x before any group, spaces, colons, underscores or leading zeros.
hex() {
  digits=$(printf '%s' "$2" | tr '\t\r\n:_()[]' '         ' | sed 's/^/ /; s/ 0[xX]//g; s/ //g; s/^0*\(.\)/\1/')
  case "$digits" in
    '' | *[!0-9a-fA-F]*) refuse "$1 is not hexadecimal." ;;
  esac
  [ ${#digits} -le 256 ] || refuse "$1 is too long."
  printf '%s' "$digits"
}

case $(printf '%s' "${CASES:-quick}" | tr -d ' \t\r\n' | tr A-Z a-z) in
  quick) arguments= ;;
  all) arguments=+all ;;
  *) refuse "CASES is quick or all." ;;
esac
if [ -n "$GIVEN_SCALAR" ]; then
  arguments="$arguments +scalar=$(hex SCALAR "$GIVEN_SCALAR")" || exit
fi
if [ -n "$GIVEN_POINT" ]; then
  rest="$GIVEN_POINT,"
  count=0
  while [ -n "$rest" ]; do
    value=$(hex "A coordinate of POINT" "${rest%%,*}") || exit
    arguments="$arguments +point$count=$value"
    rest=${rest#*,}
    count=$((count + 1))
  done
  arguments="$arguments +coordinates=$count"
fi
count=0
set -f
for given in $(printf '%s' "$GIVEN_INPUTS" | tr , ' '); do
  name=$(printf '%s' "${given%%=*}" | tr A-Z a-z)
  case "$name" in '' | *[!a-z_]*) refuse "INPUTS is a list of NAME=HEX." ;; esac
  value=$(hex "$name" "${given#*=}") || exit
  arguments="$arguments +input_$name=$value"
  count=$((count + 1))
done
[ $count -eq 0 ] || arguments="$arguments +inputs=$count"
exec "$@" $arguments
