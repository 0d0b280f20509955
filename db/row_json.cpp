#include "db/row_json.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/question.h"

namespace adjutant::db {
namespace {

using nlohmann::json;

void appendQuoted(std::string& text, const std::string& words) {
    const auto standsForItself = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(words, standsForItself)) {
        text.append("\"").append(words).append("\"");
    } else {
        text += json(words).dump(-1, ' ', false, json::error_handler_t::replace);
    }
}

void appendCell(std::string& text, const Cell& cell) {
    std::visit(Overloaded{[&](std::monostate) { text += "null"; },
                          [&](std::int64_t number) { text += std::to_string(number); },
                          [&](const std::string& words) { appendQuoted(text, words); }},
               cell);
}

/// Without a tree, whose making would be a sixth of an action's work.
template <class Items, class Append>
Cell listed(const Items& items, std::string_view brackets, const Append& append) {
    std::string text;
    for (const auto& item : items) {
        text += text.empty() ? brackets.front() : ',';
        append(text, item);
    }
    return text.empty() ? Cell{} : Cell(text + brackets.back());
}

void requireReadable(bool readable) {
    if (!readable) {
        refuseDamaged("its journal or its log has a row that cannot be read");
    }
}

json parsed(Columns& columns, json::value_t kind) {
    const std::string text = columns.bytes();
    json list = text.empty() ? json(kind) : json::parse(text, nullptr, false);
    requireReadable(list.type() == kind);
    return list;
}

int numberIn(const json& item) {
    requireReadable(item.is_number_integer());
    return soundNumber(item.get<std::int64_t>(), "log");
}

std::string textIn(const json& item) {
    requireReadable(item.is_string());
    return soundText(item.get<std::string>(), "log");
}

Values valuesOf(const json& object) {
    requireReadable(object.is_object());
    Values values;
    for (const auto& [name, value] : object.get_ref<const json::object_t&>()) {
        values.put(soundText(name, "log"), value.is_string() ? Value(textIn(value)) : Value(numberIn(value)));
    }
    return values;
}

template <class Id>
std::optional<Id> idIn(const json& item) {
    return numberIn(item) != 0 ? std::optional(Id{numberIn(item)}) : std::nullopt;
}

/// The faces that were rolled come after these.
constexpr std::size_t answerCells = 11;

void appendAnswer(std::string& text, const Answered& each) {
    const auto idOf = [](const auto& id) { return id ? numberOf(*id) : 0; };
    const Throw& dice = each.dice;
    Row row{each.key,
            idOf(each.about.side),
            idOf(each.about.unit),
            idOf(each.about.officer),
            each.value,
            each.word,
            each.count,
            dice.faces,
            cellOfFlag(dice.byPlayers),
            dice.hitsFrom,
            dice.hitsTo};
    row.insert(row.end(), dice.rolled.begin(), dice.rolled.end());
    text += std::get<std::string>(toJson(row));
}

Answered answerIn(const json& row) {
    requireReadable(row.is_array() && row.size() >= answerCells);
    Answered answer{textIn(row[0]),
                    {idIn<SideId>(row[1]), idIn<UnitId>(row[2]), {}, idIn<OfficerId>(row[3])},
                    numberIn(row[4]),
                    textIn(row[5]),
                    {numberIn(row[7]), {}, numberIn(row[8]) != 0, numberIn(row[9]), numberIn(row[10])},
                    numberIn(row[6])};
    std::transform(row.begin() + answerCells, row.end(), std::back_inserter(answer.dice.rolled), numberIn);
    return answer;
}

}  // namespace

Cell toJson(const Row& row) {
    return listed(row, "[]", appendCell);
}

Cell toJson(const Values& values) {
    return listed(values, "{}", [](std::string& text, const Values::Entry& entry) {
        appendQuoted(text, entry.first);
        appendCell(text += ':', cellOf(entry.second));
    });
}

Cell toJson(const std::vector<Modifier>& working) {
    return listed(working, "[]", [](std::string& text, const Modifier& term) {
        text += std::get<std::string>(toJson(Row{term.amount, term.reason}));
    });
}

Cell toJson(const std::vector<int>& numbers) {
    return listed(numbers, "[]", appendCell);
}

Row rowIn(Columns& columns) {
    Row row;
    for (const json& cell : parsed(columns, json::value_t::array)) {
        requireReadable(cell.is_null() || cell.is_string() || cell.is_number_integer());
        if (cell.is_string()) {
            row.emplace_back(cell.get<std::string>());
        } else {
            row.push_back(cell.is_null() ? Cell{} : Cell(cell.get<std::int64_t>()));
        }
    }
    return row;
}

Values valuesIn(Columns& columns) {
    return valuesOf(parsed(columns, json::value_t::object));
}

std::vector<Modifier> workingIn(Columns& columns) {
    std::vector<Modifier> working;
    for (const json& term : parsed(columns, json::value_t::array)) {
        requireReadable(term.is_array() && term.size() == 2);
        working.push_back({numberIn(term.front()), textIn(term.back())});
    }
    return working;
}

std::vector<int> numbersIn(Columns& columns) {
    std::vector<int> numbers;
    for (const json& number : parsed(columns, json::value_t::array)) {
        numbers.push_back(numberIn(number));
    }
    return numbers;
}

Cell toJson(const Deed& deed) {
    std::string text =
        "[" +
        (deed.arguments.values().empty() ? "{}" : std::get<std::string>(toJson(deed.arguments.values())));
    for (const Cell& cell : Row{cellOfFlag(deed.forced), cellOfFlag(deed.struck), deed.change}) {
        appendCell(text += ',', cell);
    }
    for (const Answered& answer : deed.answers) {
        appendAnswer(text += ',', answer);
    }
    return text + "]";
}

std::optional<Deed> deedIn(Columns& columns) {
    constexpr std::size_t beforeAnswers = 4;
    const json list = parsed(columns, json::value_t::array);
    if (list.empty()) {
        return std::nullopt;
    }
    requireReadable(list.size() >= beforeAnswers);
    Deed deed{
        Arguments(valuesOf(list[0])), numberIn(list[1]) != 0, {}, numberIn(list[2]) != 0, textIn(list[3])};
    std::transform(list.begin() + beforeAnswers, list.end(), std::back_inserter(deed.answers), answerIn);
    return deed;
}

}  // namespace adjutant::db
