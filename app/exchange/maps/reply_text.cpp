#include "exchange/maps/reply_text.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "base/refusal.h"
#include "base/text.h"
#include "campaign/view/war_view.h"

namespace adjutant {
namespace {

struct Word {
    std::string text;
    /// Folded. Empty for a name, which is never a word of the grammar.
    std::string plain;
};

bool isAmong(const Word& word, std::string_view words) {
    return !word.plain.empty() &&
           fmt::format(" {} ", words).find(" " + word.plain + " ") != std::string::npos;
}

std::vector<std::string> wordsOfLine(std::string line) {
    // The form says in brackets where each force is.
    for (const char* remark : {"(at ", "(on "}) {
        if (const std::size_t start = line.find(remark); start != std::string::npos) {
            line.erase(start, line.find("):", start) != std::string::npos
                                  ? line.find("):", start) - start + 1
                                  : line.find(')', start) - start + 1);
        }
    }
    for (const char* arrow : {"-->", "->", "=>", "\u2192"}) {
        replaceAll(line, arrow, " to ");
    }
    replaceAll(line, " by way of ", " via ");
    replaceAll(line, ",", " , ");
    replaceAll(line, "\u2022", " ");
    std::vector<std::string> words = split(line, " _:*!.");
    std::erase(words, "-");
    return words;
}

/// Empty unless it is a line of the order form, quoted once.
std::string formLineQuotedIn(const std::string& line) {
    const std::string rest = line.starts_with('>') ? tidy(line.substr(1)) : "";
    const bool hasForm = rest.find("): to") != std::string::npos;
    return hasForm && !rest.starts_with('>') ? rest : "";
}

/// Takes the stance, the delay and the like from the end of a line.
void readEnding(std::vector<Word>& words, Clause& clause) {
    while (!words.empty()) {
        const Word last = words.back();
        const bool delays = words.size() > 1 && isAmong(words[words.size() - 2], "delay");
        if (delays) {
            clause.delay = last.text;
            words.pop_back();
        } else if (isAmong(last, "evade evades evading attack attacks attacking storm storms")) {
            clause.stance = last.plain.starts_with('e')
                                ? "evade"
                                : last.plain.substr(0, last.plain.starts_with('a') ? 6 : 5);
        } else if (!isAmong(last, ", and to via stance please turn turns position fast put")) {
            return;
        }
        words.pop_back();
    }
}

void readVerb(std::vector<Word>& words, Clause& clause) {
    if (words.size() > 1 && wholeNumber(words.front().text)) {
        words.erase(words.begin());  // the number of a list's item
    }
    if (words.size() < 2 || !isAmong(words.front(), "recruit replace transfer")) {
        return;
    }
    clause.verb = words.front().plain;
    words.erase(words.begin());
    if (const auto figure =
            std::ranges::find_if(words, [](const Word& word) { return wholeNumber(word.plain).has_value(); });
        figure != words.end()) {
        clause.amount = figure->text;
        words.erase(figure);
    }
}

/// Sorts the words into the lists that "to", "via" and "from" begin.
void readParts(const std::vector<Word>& words, Clause& clause) {
    std::vector<std::string> from;
    std::vector<std::string> to;
    std::vector<std::string>* part = &clause.subjects;
    bool goesOn = false;
    for (const Word& word : words) {
        if (isAmong(word, "to towards attack attacks storm storms besiege besieges")) {
            part = &to;
            clause.stance = word.plain.starts_with("storm") ? "storm" : clause.stance;
        } else if (isAmong(word, "via through")) {
            part = &clause.via;
        } else if (isAmong(word, "from at in")) {
            part = &from;
        } else if (isAmong(word, "hold holds halt halts stay stays stand stands stop stops cancel")) {
            clause.holds = true;
            part = clause.subjects.empty() ? part : &from;
        } else if (clause.holds && part == &from && isAmong(word, ", and")) {
            part = &clause.subjects;
        } else if (!(clause.holds &&
                     isAmong(
                         word,
                         "put fast firm position there here where he they are it this week turn for now")) &&
                   !isAmong(word,
                            ", and & then please send order move moves march marches go goes ride rides "
                            "advance advances will shall should is the my on")) {
            goesOn ? part->back() += " " + word.text : part->emplace_back(word.text);
            goesOn = true;
            continue;
        }
        goesOn = false;
    }
    clause.from = join(from, " ");
    if (!to.empty()) {
        clause.to = to.front();
        clause.leftOver.assign(to.begin() + 1, to.end());
    }
}

}  // namespace

std::vector<TypedLine> linesOfReply(std::string_view text) {
    if (constexpr std::size_t longestReply = 100'000; text.size() > longestReply) {
        throw Refusal(
            "That is more than 100,000 characters, and too long for a reply. Copy only the orders.");
    }
    std::vector<TypedLine> lines;
    std::string whole(text);
    replaceAll(whole, "\r\n", "\n");
    replaceAll(whole, "\r", "\n");
    std::istringstream stream(whole);
    bool quoting = false;
    int number = 0;
    for (std::string raw; std::getline(stream, raw);) {
        const std::string line = tidy(raw);
        const std::string plain = fold(line);
        ++number;
        if (line == orderFormHeading && !quoting) {
            for (TypedLine& earlier : lines) {
                earlier.skipped = "part of the packet";
            }
        }
        // A mail that marks each quoted line may have answers between them.
        quoting = quoting || plain.starts_with("-----original message") ||
                  plain.starts_with("----- original message");
        if (quoting || line.starts_with('>') || plain.ends_with(" wrote:") || plain.starts_with("subject:")) {
            lines.push_back({number, line, "quoted mail", quoting ? "" : formLineQuotedIn(line)});
        } else if (line.starts_with('#')) {
            lines.push_back({number, line, "a remark"});
        } else {
            std::ranges::transform(split(line, ";"), std::back_inserter(lines),
                                   [&](const std::string& part) { return TypedLine{number, part}; });
        }
    }
    std::erase_if(lines, [](const TypedLine& line) { return line.text.empty(); });
    return lines;
}

ClauseReader::ClauseReader(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        names_[fold(join(wordsOfLine(name), " "))] = name;
    }
}

Clause ClauseReader::read(const std::string& line) const {
    constexpr std::size_t mostWordsInAName = 12;
    const std::vector<std::string> typed = wordsOfLine(line);
    std::vector<Word> words;
    for (std::size_t at = 0; at < typed.size();) {
        words.push_back({typed[at], fold(typed[at])});
        std::size_t taken = 1;
        std::string run;
        for (std::size_t count = 1; count <= std::min(mostWordsInAName, typed.size() - at); ++count) {
            run += (count > 1 ? " " : "") + fold(typed[at + count - 1]);
            if (const auto name = names_.find(run); name != names_.end()) {
                words.back() = {name->second};
                taken = count;
            }
        }
        at += taken;
    }
    Clause clause;
    readVerb(words, clause);
    readEnding(words, clause);
    readParts(words, clause);
    return clause;
}

std::string textOf(const Clause& clause) {
    std::string text = join(clause.subjects, " and ");
    for (const auto& [link, part] : {std::pair{" at ", clause.from},
                                     {" to ", clause.to},
                                     {" via ", join(clause.via, " and ")},
                                     {", ", clause.stance},
                                     {", delay ", clause.delay}}) {
        text += part.empty() ? "" : link + part;
    }
    return text + (clause.holds ? " holds" : "");
}

}  // namespace adjutant
