#include "rules/own/rating.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "rules/own/quantity.h"

namespace adjutant::own {

std::string Rating::printed(int figure, const Scale& scale) const {
    if (isDice) {
        return Handfuls::unpack(figure).text() + suffix;
    }
    if (declared.kind == Parameter::Kind::YesNo) {
        return figure != 0 ? "yes" : "";
    }
    return (declared.kind == Parameter::Kind::Distance ? scale.write({figure})
                                                       : toText(valueOf(declared, figure))) +
           suffix;
}

std::optional<int> readFigure(const Section& section, const std::string& key, const Rating& rating) {
    const Parameter& declared = rating.declared;
    if (!section.has(key)) {
        return std::nullopt;
    }
    if (rating.isDice) {
        int packed = 0;
        section.parse(key, [&](const std::string& text) {
            const std::optional<Handfuls> dice = Handfuls::read(text);
            section.require(dice.has_value(), key,
                            R"(Give a number from 0 to 999, or dice such as "d3" or "2d6+1".)");
            packed = dice.value_or(Handfuls{}).packed();
        });
        return packed;
    }
    if (declared.kind == Parameter::Kind::Word) {
        return static_cast<int>(section.word(key, declared.words));
    }
    if (declared.kind == Parameter::Kind::YesNo) {
        return section.flag(key) ? 1 : 0;
    }
    return section.number(key, declared.least, declared.most, 0);
}

Rating readRating(const Section& section, const std::string& name, bool mayBeDice) {
    Rating rating{.declared = {.name = name,
                               .help = section.text("help", labelFor(name)),
                               .words = section.list("choices")},
                  .label = section.text("name", labelFor(name)),
                  .suffix = section.text("suffix"),
                  .hidden = section.flag("hidden"),
                  .otherNames = split(section.text("also"), ",;")};
    Parameter& declared = rating.declared;
    std::vector<std::string> kinds{"number", "distance", "tick box", "dice"};
    kinds.resize(mayBeDice ? 4 : 3);
    const std::size_t kind = section.word("kind", kinds);
    declared.kind = std::array{Parameter::Kind::Number, Parameter::Kind::Distance, Parameter::Kind::YesNo,
                               Parameter::Kind::Number}
                        .at(kind);
    rating.isDice = kinds[kind] == "dice";
    if (!declared.words.empty()) {
        section.require(!section.has("kind"), "kind", "A rating with choices is a word. Take this out.");
        declared.kind = Parameter::Kind::Word;
        rating.isDice = false;
    } else if (declared.kind != Parameter::Kind::YesNo) {
        declared.least =
            section.number("least", declared.kind == Parameter::Kind::Distance ? 0 : -1000, 1000, 0);
        declared.most = section.number("most", declared.least, 1000, std::max(100, declared.least));
    }
    rating.usual = readFigure(section, "usual", rating);
    return rating;
}

}  // namespace adjutant::own
