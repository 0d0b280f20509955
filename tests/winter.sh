#!/usr/bin/env bash
# One club's winter, from a starter game to a winner, through a real program and its server.
#
# usage: tests/winter.sh COMMAND ...     such as: tests/winter.sh wine adjutant.exe
set -euo pipefail

program=("$@")
scratch=$(mktemp -d "$PWD/winter XXXXXX")
server=''
trap '[[ -z $server ]] || kill_the_server; rm -rf "$scratch"' EXIT
cd "$scratch"
export ADJUTANT_SEATS=seats
war=fens.adjutant

fail() {
    echo "The winter has failed: $*" >&2
    exit 1
}

# Wine may kill a program that has done its work and is slow to leave.
run() {
    "${program[@]}" "$@" </dev/null || [[ $? == 137 ]]
}

umpire() {
    run "$1" "$war" "${@:2}" >said.txt 2>warned.txt || fail "$*: $(cat warned.txt)"
}

said() {
    grep -qF -- "$1" said.txt || fail "'$1' was not said in: $(cat said.txt)"
}

# holds TEST [FLAG ...]: a test, in jq's language, of what `show` gives.
holds() {
    umpire show --json "${@:2}"
    jq -e "$1" said.txt >/dev/null || fail "It is not so that $1"
}

# muster PLAYER SIDE PLACE: his army builder's roster, of two squads.
muster() {
    local squad
    {
        echo "<roster name='$1 Company'><forces><force name='$1 Patrol'><selections>"
        for squad in First Second; do
            echo "<selection name='Troopers' customName='$1 $squad' number='1' type='unit'><selections>
                  <selection name='Trooper' number='10' type='model'><costs><cost name='pts' value='100'/></costs>
                  <selections><selection name='Rifle' number='10' type='upgrade'/></selections>
                  </selection></selections></selection>"
        done
        echo "</selections></force></forces></roster>"
    } >"$1.ros"
    zip -q "$1.rosz" "$1.ros"
    umpire import "$1.rosz" --side "$2" --default "player=$1" --default "place=$3"
}

serve() {
    : >serving.json
    "${program[@]}" serve "$war" --port 0 --json </dev/null >serving.json 2>warned.txt &
    server=$!
    for _ in {1..600}; do
        [[ -z $(jq -r .url serving.json 2>/dev/null) ]] || return 0
        sleep 0.1
    done
    fail "The server did not start: $(cat warned.txt)"
}

kill_the_server() {
    kill -KILL "$server"
    wait "$server" 2>/dev/null || true
}

# phone SEAT ROUTE [BODY]
phone() {
    local token
    token=$(jq -r --arg seat "$1" '.seats[] | select(.name == $seat).token' serving.json)
    curl --silent --fail-with-body --noproxy '*' --header "Authorization: Bearer $token" ${3:+--data "$3"} \
        "$(jq -r .url serving.json)/api/$2" >said.txt || fail "$1's phone was refused: $(cat said.txt)"
}

# tap SEAT ID ACTION ARGUMENTS
tap() {
    phone "$1" view
    phone "$1" "do" "$(jq -c --arg id "$2" --arg action "$3" --argjson arguments "$4" '{$id, moment, $action, $arguments}' said.txt)"
}

make_the_war() {
    run starter squads -o fens.toml >/dev/null
    printf '%s\n' '[war]' 'start = "2210-11-01"' '[war.victory]' 'last-turn = 3' >>fens.toml
    umpire new --rules fens.toml --seed 11
    printf '%s\n' name,x,y,owner,points Dyke,0,0,Red,1 Mere,0,10,Red,1 Sluice,10,0,,2 Ferry,10,10,,2 Causeway,10,20,,3 \
        Abbey,20,0,Blue,1 Kiln,20,10,Blue,1 >towns.csv
    printf '%s\n' from,to,phases Dyke,Sluice,3 Sluice,Abbey,3 Mere,Ferry,3 Ferry,Kiln,3 Mere,Causeway,3 Causeway,Kiln,3 \
        Dyke,Mere,4 Abbey,Kiln,4 >roads.csv
    umpire import --places towns.csv
    umpire import --roads roads.csv
    muster North Red Dyke
    muster West Red Mere
    muster East Blue Abbey
    muster South Blue Kiln
    holds '(.war.players | length) == 4 and ([.units[].points] | add) == 800'
}

give_orders() {
    printf '%s\r\n' 'Dear umpire,' 'North First to Sluice' 'North Second to Sluice' >north.txt
    umpire orders --as North north.txt
    printf '%s\n' 'West First to Ferry' 'West Second to Causeway' >west.txt
    umpire orders --as West west.txt
    tap East 1 order '{"unit": ["East First", "East Second"], "to": "Sluice"}'
    tap South 1 order '{"unit": ["South First"], "to": "Ferry"}'
    tap South 2 order '{"unit": ["South Second"], "to": "Causeway"}'
    holds '[.war.orders[].side] | unique == ["Red"]' --as North
    umpire "do" execute
    holds '[.war.contacts[].place] | sort == ["Causeway", "Ferry", "Sluice"]'
}

# The server dies with no warning, and the phones' codes still serve.
lose_the_battery() {
    umpire show --json
    mv said.txt before.json
    cp serving.json codes.json
    kill_the_server
    serve
    umpire check
    umpire show --json
    cmp said.txt before.json || fail "The campaign changed when its server was killed."
    cmp <(jq .seats codes.json) <(jq .seats serving.json) || fail "The phones' codes have changed."
}

fight_at_the_table() {
    local volley
    umpire "do" begin place=Sluice
    umpire "do" next
    tap North 1 shoot '{"unit": "North First", "target": "East First", "range": 12}'
    umpire log --last 1 --json
    volley=$(jq ".entries[0].number" said.txt)
    umpire "do" next
    tap East 2 shoot '{"unit": "East Second", "target": "North Second", "range": 12}'
    umpire show --json
    jq '.units[] | select(.name == "North Second")' said.txt >before.json

    umpire correct "$volley" cover=yes
    umpire log --as East
    said Corrected.
    holds ".units[] | select(.name == \"North Second\") == $(cat before.json)"
    umpire "do" end winner=Red --auto
}

settle_the_rest() {
    umpire "do" result place=Ferry winner=Blue bounds=4 "loss=West First@4" "loss=South First@1" --auto
    umpire "do" quick place=Causeway
    umpire "do" end-turn
    holds '[.places[] | select(.name == "Sluice" or .name == "Ferry").owner] == ["Red", "Blue"]'
}

write_the_news() {
    umpire print packets -o packets
    umpire print gazette -o gazette.pdf
    [[ $(find packets -name '*.pdf' | wc -l) -ge 4 ]] || fail "There is not a packet for each player."
    pdftotext gazette.pdf said.txt
    said Sluice
    pdftotext packets/*West*.pdf said.txt
    said "West First"
    ! grep -q "East First" said.txt || fail "West's packet names a unit that he has never seen."
}

make_the_war
serve
give_orders
lose_the_battery
fight_at_the_table
settle_the_rest
write_the_news
for _ in 2 3; do
    umpire "do" execute
    umpire "do" end-turn
done
holds '.war.step == "over" and .war.winner == (.war.points | to_entries | max_by(.value).key)'
umpire check
echo "The winter was played to a winner."
