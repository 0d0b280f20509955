#include "exchange/rules/rule_file.h"

#include <set>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "base/matching.h"
#include "base/paths.h"
#include "base/text.h"
#include "campaign/clashes.h"
#include "decoding/toml_file.h"
#include "exchange/rules/rule_text.h"
#include "rules/games.h"
#include "rules/own/own_game.h"
#include "templates/built_in.h"

namespace adjutant {
namespace {

// The manual states these. They keep the parser's stack and the time taken small.
constexpr std::size_t mostRules = 3000;
constexpr std::ptrdiff_t deepestKey = 8;

struct Parsed {
    RuleBook book;
    /// The line and column of each rule and table.
    std::map<std::string, std::pair<unsigned, unsigned>> lines;
    /// The rules that the file gives a mark.
    std::set<std::string> marked;
    std::vector<std::string> emptyTables;
    std::vector<RuleProblem> problems;
};

std::optional<RuleValue> valueOf(const toml::node& node) {
    if (node.is_integer() || node.is_floating_point()) {
        return node.value<int>();  // empty unless it is a whole number that fits
    }
    if (const auto* text = node.as_string()) {
        return text->get();
    }
    if (const auto* date = node.as_date()) {
        return fmt::format("{:04}-{:02}-{:02}", date->get().year, date->get().month, date->get().day);
    }
    if (const auto* flag = node.as_boolean()) {
        return flag->get() ? "yes" : "no";
    }
    const toml::array* list = node.as_array();
    if (list == nullptr) {
        return std::nullopt;
    }
    if (list->is_homogeneous(toml::node_type::string)) {
        std::vector<std::string> texts;
        for (const toml::node& item : *list) {
            texts.push_back(item.value_or(std::string()));
        }
        return join(texts, "; ");
    }
    std::vector<int> numbers;
    for (const toml::node& item : *list) {
        const std::optional<int> number = item.is_integer() ? item.value<int>() : std::nullopt;
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

/// A rule is a bare value, or a table that holds its value under the name of its mark.
void collect(const toml::node& node, const std::string& key, Parsed& parsed) {
    parsed.lines.emplace(key, std::pair(node.source().begin.line, node.source().begin.column));
    if (std::ranges::count(key, '.') >= deepestKey) {
        parsed.problems.push_back(
            {key, fmt::format("Tables nest {} deep at most. Take this out.", deepestKey)});
        return;
    }
    const toml::node* value = &node;
    Rule rule{.key = key, .mark = Mark::Changed};
    if (const toml::table* table = node.as_table()) {
        value = nullptr;
        for (const Mark mark : {Mark::Stated, Mark::Recalled, Mark::House, Mark::Changed}) {
            if (const toml::node* marked = table->get(nameOf(mark))) {
                value = marked;
                rule.mark = mark;
                parsed.marked.insert(key);
            }
        }
        if (table->empty()) {
            parsed.emptyTables.push_back(key);
        }
        if (value == nullptr) {
            for (const auto& [name, child] : *table) {
                collect(child, key + "." + std::string(name.str()), parsed);
            }
            return;
        }
        rule.note = (*table)["note"].value_or(std::string());
        if (table->size() > (table->contains("note") ? 2U : 1U)) {
            parsed.problems.push_back({key, "Give one value, and a note if you like. Take the rest out."});
        }
    }
    if (const std::optional<RuleValue> read = valueOf(*value)) {
        rule.value = *read;
        parsed.book.rules.push_back(std::move(rule));
    } else {
        parsed.problems.push_back({key, "Give a whole number, a list of them, or some text in quotes."});
    }
}

/// Where several patterns fit a rule, the one with the fewest stars explains it.
void addSharedNotes(const toml::table& notes, RuleBook& book) {
    std::multimap<std::ptrdiff_t, std::pair<std::vector<std::string>, std::string>> patterns;
    for (const auto& [pattern, note] : notes) {
        patterns.emplace(std::ranges::count(pattern.str(), '*'),
                         std::pair(split(pattern.str(), "."), note.value_or(std::string())));
    }
    const auto fits = [](const std::string& part, const std::string& wanted) {
        return wanted == "*" || wanted == part;
    };
    for (Rule& rule : book.rules) {
        const std::vector<std::string> parts = split(rule.key, ".");
        for (const auto& [stars, each] : patterns) {
            if (rule.note.empty() && std::ranges::equal(parts, each.first, fits)) {
                rule.note = each.second;
            }
        }
    }
}

Parsed parse(std::string_view text, const std::string& file) {
    toml::table document = readToml(std::string(text), file, "rule file");
    Parsed parsed{.book = {.game = document["game"].value_or(std::string())}};
    for (const auto& [name, node] : document) {
        if (name != "game" && name != "notes") {
            collect(node, std::string(name.str()), parsed);
        }
    }
    if (parsed.lines.size() > mostRules) {
        throw Refusal(fmt::format("{} has {} rules and tables. Give {} at most.", file, parsed.lines.size(),
                                  mostRules));
    }
    // toml++ keeps keys sorted by name, but the file's order is that of menus and decks.
    std::ranges::stable_sort(parsed.book.rules, {},
                             [&](const Rule& rule) { return parsed.lines.at(rule.key); });
    if (const toml::table* notes = document["notes"].as_table()) {
        addSharedNotes(*notes, parsed.book);
    }
    return parsed;
}

std::string describe(const Parsed& parsed, const std::string& file) {
    std::multimap<unsigned, std::string> byLine;
    for (const RuleProblem& problem : parsed.problems) {
        // A rule that is missing belongs in the nearest table that is there.
        std::string key = problem.key;
        while (!parsed.lines.contains(key) && key.find('.') != std::string::npos) {
            key.resize(key.rfind('.'));
        }
        const unsigned number = parsed.lines.contains(key) ? parsed.lines.at(key).first : 0;
        byLine.emplace(number, fmt::format("{}{}: {}", number > 0 ? fmt::format("Line {}, ", number) : "",
                                           tidy(problem.key), problem.text));
    }
    std::string message =
        fmt::format("{} has {}:", file, counted(static_cast<int>(byLine.size()), "mistake", "mistakes"));
    for (const auto& [line, text] : byLine) {
        message += "\n  " + text;
    }
    return message;
}

constexpr const char* formatFile = "templates/rule-format.toml";

constexpr const char* warFormatFile = "templates/war-format.toml";

void explainByFormat(RuleBook& book) {
    static const toml::table format =
        readToml(std::string(builtInFile(formatFile).value()), formatFile, "rule file");
    static const toml::table war =
        readToml(std::string(builtInFile(warFormatFile).value()), warFormatFile, "rule file");
    addSharedNotes(*format["notes"].as_table(), book);
    addSharedNotes(*war["notes"].as_table(), book);
}

/// A table of a war is on if it is there at all, even empty.
void addUsualWarRules(Parsed& parsed) {
    for (const std::string table : {"war", "war.sieges", "war.supply", "war.money", "war.weather"}) {
        for (const Rule& rule : parsed.lines.contains(table) ? usualRulesOfWar(table) : std::vector<Rule>{}) {
            if (parsed.book.find(rule.key) == nullptr) {
                parsed.book.rules.push_back(rule);
            }
        }
    }
}

/// A thing with no rules of its own would vanish from the book, so it is given its name or its help.
void fillEmptyTables(Parsed& parsed) {
    static const std::map<std::string, std::string> keys{
        {"types", "name"},  {"weapons", "name"}, {"traits", "name"},  {"phases", "name"},
        {"cards", "name"},  {"tracks", "name"},  {"ratings", "help"}, {"weapon-ratings", "help"},
        {"states", "help"}, {"officers", "help"}};
    for (const std::string& table : parsed.emptyTables) {
        const std::vector<std::string> parts = split(table, ".");
        if (const auto key = parts.size() > 1 ? keys.find(parts[parts.size() - 2]) : keys.end();
            key != keys.end()) {
            parsed.book.rules.push_back({table + "." + key->second, labelFor(parts.back()), Mark::Changed});
            parsed.lines.emplace(parsed.book.rules.back().key, parsed.lines.at(table));
        }
    }
    std::ranges::stable_sort(parsed.book.rules, {},
                             [&](const Rule& rule) { return parsed.lines.at(rule.key); });
}

/// Adds the rules that every game needs, where a game that is all in its file leaves them out.
RuleBook withUsualRules(RuleBook book) {
    static const RuleBook usual = parse(builtInFile(formatFile).value(), formatFile).book;
    for (const Rule& rule : usual.rules) {
        if (book.find(rule.key) == nullptr) {
            book.rules.push_back(rule);
        }
    }
    return book;
}

/// The file's author is the game's designer, so what it leaves unmarked is stated.
RuleBook wholeGame(const Parsed& parsed) {
    RuleBook book = parsed.book;
    for (Rule& rule : book.rules) {
        rule.mark = parsed.marked.contains(rule.key) ? rule.mark : Mark::Stated;
    }
    book = withUsualRules(std::move(book));
    explainByFormat(book);
    return book;
}

RuleBook baseWithChanges(const RuleBook& changes) {
    RuleBook book = builtInRules(changes.game);
    for (const Rule& rule : changes.rules) {
        if (book.find(rule.key) == nullptr) {
            book.put({rule.key, rule.value, Mark::Changed, rule.note});
        }
        book.change(rule.key, rule.value);
    }
    explainByFormat(book);
    return book;
}

void requireAGame(const RuleBook& book, const std::string& file) {
    if (book.game.empty()) {
        throw Refusal(
            fmt::format("{} does not say which game it is for. Begin it with a line such as: game = \"{}\"",
                        file, gameIds().front()));
    }
    if (!isBuiltIn(book.game) && !isStarter(book.game) && !own::isWholeGame(book)) {
        throw Refusal(
            fmt::format("{}: this release has no game '{}'. It has {}. For a new game of your own, put a "
                        "line such as title = \"My game\" under its name.",
                        file, tidy(book.game), listOf(gameIds(), "and")));
    }
    constexpr std::size_t longestName = 60;
    if (book.game != tidy(book.game) || book.game.size() > longestName) {
        throw Refusal(
            fmt::format("{}: give the game a plain name of up to {} characters.", file, longestName));
    }
}

}  // namespace

std::string meaningOfKey(const std::string& key) {
    RuleBook book{.rules = {{.key = key}}};
    explainByFormat(book);
    return book.rules.front().note;
}

std::vector<Rule> usualRulesOfWar(const std::string& table) {
    static const RuleBook all = parse(builtInFile(warFormatFile).value(), warFormatFile).book;
    std::vector<Rule> rules = all.rules;
    std::erase_if(rules, [&](const Rule& rule) {
        return table == "war" ? std::ranges::count(rule.key, '.') > 1 : !rule.key.starts_with(table + ".");
    });
    return rules;
}

RuleBook builtInRules(const std::string& game) {
    const std::optional<std::string_view> text = builtInFile("templates/rules/" + game + ".toml");
    if (!text) {
        throw Refusal(
            fmt::format("This release has no game '{}'. It has {}.", tidy(game), listOf(gameIds(), "and")));
    }
    Parsed parsed = parse(*text, game);
    fillEmptyTables(parsed);
    return own::isWholeGame(parsed.book) ? wholeGame(parsed) : parsed.book;
}

RuleBook rulesAsWritten(std::string_view text, const std::string& file) {
    Parsed parsed = parse(text, file);
    fillEmptyTables(parsed);
    return parsed.book;
}

std::string copyOfStarter(const std::string& starter, const std::string& title) {
    const std::vector<std::string> ids = starterIds();
    const std::string text(
        builtInFile("templates/rules/" + ids[findKeyword(starter, ids, "starter")] + ".toml").value());
    const std::string id = keywordFor(title).substr(0, 50);
    const bool isFree = !id.empty() && isUtf8(id) && !isBuiltIn(id) && !isStarter(id);
    return withRule(withRule(text, "game", isFree ? id : "our-" + starter), "title", tidy(title));
}

RuleBook readRuleFile(const std::filesystem::path& path, std::vector<std::string>* warnings) {
    return readRules(textOfTomlFile(path, warnings), textOf(path));
}

RuleBook readRules(std::string_view text, const std::string& file) {
    Parsed parsed = parse(text, file);
    requireAGame(parsed.book, file);
    if (own::isWholeGame(parsed.book) || isStarter(parsed.book.game)) {
        fillEmptyTables(parsed);
    }
    addUsualWarRules(parsed);
    // A file with a title is a game of its own, even if a starter has since taken its name.
    const bool changesAStarter = isStarter(parsed.book.game) && !own::isWholeGame(parsed.book);
    RuleBook book =
        isBuiltIn(parsed.book.game) || changesAStarter ? baseWithChanges(parsed.book) : wholeGame(parsed);
    for (const std::string& key : parsed.emptyTables) {
        // A thing with no rules of its own would vanish from the book.
        const bool known = std::ranges::any_of(
            book.rules, [&](const Rule& rule) { return rule.key.starts_with(key + "."); });
        if (!known && std::ranges::count(key, '.') % 2 == 1) {
            parsed.problems.push_back(
                {key, "This table is empty. Give it a line, such as its name or its help."});
        }
    }
    try {
        std::ranges::copy(clashesIn(*makeGame(book), book), std::back_inserter(parsed.problems));
    } catch (const BadRules& bad) {
        std::ranges::copy(bad.problems(), std::back_inserter(parsed.problems));
    }
    if (!parsed.problems.empty()) {
        throw Refusal(describe(parsed, file));
    }
    return book;
}

std::optional<RuleBook> shippedRules(const std::string& game) {
    return isBuiltIn(game) ? std::optional(builtInRules(game)) : std::nullopt;
}

RuleBook rulesNamed(const std::string& idOrPath, std::vector<std::string>* warnings) {
    // A beginning that a starter shares with an older game means that one.
    const std::vector<std::string> ids =
        matchKeywords(idOrPath, gameIds()).empty() ? gamesAndStarters() : gameIds();
    std::error_code error;
    const bool isFile =
        std::filesystem::is_regular_file(pathOf(idOrPath), error) || idOrPath.ends_with(".toml");
    if (isFile && !isBuiltIn(idOrPath)) {
        return readRuleFile(pathOf(idOrPath), warnings);
    }
    return builtInRules(ids[findKeyword(idOrPath, ids, "game or rule file")]);
}

RuleBook withNewerRules(RuleBook saved) {
    if (own::isWholeGame(saved)) {
        return withUsualRules(std::move(saved));
    }
    for (const Rule& rule : builtInRules(saved.game).rules) {
        if (saved.find(rule.key) == nullptr) {
            saved.rules.push_back(rule);
        }
    }
    return saved;
}

}  // namespace adjutant
