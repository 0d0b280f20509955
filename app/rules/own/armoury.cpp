#include "rules/own/armoury.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "rules/own/limits.h"

namespace adjutant::own {

namespace {

void readTraitTables(const Section& file, Armoury& armoury) {
    for (const std::string& id : file.list("traits")) {
        armoury.traits.push_back({id, labelFor(id)});
    }
    for (const std::string& id : file.at("traits").names(limits::longList)) {
        const Section section = file.at("traits").at(id);
        const std::string text = section.text("text");
        armoury.traits.push_back({id, section.text("name", labelFor(id)), text,
                                  section.flag("numbered") || text.find("{n}") != std::string::npos});
        armoury.explainsTraits = true;
    }
}

Weapon readWeapon(const Section& section, const std::string& id, const Armoury& armoury) {
    Weapon weapon{.id = id,
                  .name = section.text("name", labelFor(id)),
                  .otherNames = split(section.text("also"), ",;"),
                  .traits = armoury.readTraits(section),
                  .points = section.number("points", 0, 9999, 0)};
    for (const Rating& rating : armoury.ratings) {
        weapon.figures.push_back(
            readFigure(section, rating.declared.name, rating).value_or(rating.usual.value_or(0)));
    }
    return weapon;
}

SheetFact factOf(const Rating& rating, int figure) {
    if (rating.declared.kind != Parameter::Kind::Distance) {
        return {rating.label, rating.printed(figure, {})};
    }
    return {.label = rating.label,
            .value = figure != 0 ? Value(figure) : Value("\u2013"),
            .isDistance = true,
            .suffix = rating.suffix};
}

}  // namespace

SpecialRule Trait::printed(int number) const {
    SpecialRule rule{hasNumber ? fmt::format("{} ({})", name, number) : name, text};
    replaceAll(rule.text, "{n}", std::to_string(number));
    return rule;
}

const Weapon* Armoury::find(const std::string& name) const {
    auto found = names.find(name);
    found = found != names.end() ? found : names.find(keywordFor(name));
    return found != names.end() ? &weapons[found->second] : nullptr;
}

void Armoury::check(const std::vector<Carried>& carried) const {
    for (const Carried& each : carried) {
        if (!weapons.empty() && find(each.name) == nullptr) {
            throw Refusal(fmt::format("There is no weapon '{}'.{}", each.name,
                                      hintAmong(keywordFor(each.name), idsOf(weapons))));
        }
    }
}

Traits Armoury::readTraits(const Section& section) const {
    Traits had;
    section.parse("traits", [&](const std::string& text) {
        for (const std::string& item : split(text, ",;")) {
            const auto [name, number] = traitAndNumber(item);
            had[traits[indexAmong(keywordFor(name), idsOf(traits), "trait")].id] = number;
        }
    });
    return had;
}

std::vector<SpecialRule> Armoury::rulesFor(const Traits& had) const {
    std::vector<SpecialRule> rules;
    for (const Trait& trait : traits) {
        if (const auto found = had.find(trait.id); found != had.end() && found->second > 0) {
            rules.push_back(trait.printed(found->second));
        }
    }
    return rules;
}

std::vector<std::vector<SheetFact>> Armoury::factsOf(const std::vector<const Weapon*>& listed) const {
    const bool hasTraits =
        std::ranges::any_of(listed, [](const Weapon* weapon) { return !weapon->traits.empty(); });
    std::vector<std::vector<SheetFact>> rows;
    for (const Weapon* weapon : listed) {
        std::vector<SheetFact> facts{{"Weapon", weapon->name}};
        for (std::size_t index = 0; index < ratings.size(); ++index) {
            if (!ratings[index].hidden) {
                facts.push_back(factOf(ratings[index], weapon->figures[index]));
            }
        }
        if (hasTraits) {
            std::vector<std::string> named;
            std::ranges::transform(rulesFor(weapon->traits), std::back_inserter(named), &SpecialRule::name);
            facts.push_back({"Special", join(named)});
        }
        rows.push_back(std::move(facts));
    }
    return rows;
}

void Armoury::explain(Glossary& glossary) const {
    glossary.weapons = idsOf(weapons);
    const auto weaponAt = [this](int index) -> const Weapon& {
        return weapons.at(static_cast<std::size_t>(index));
    };
    for (const Trait& trait : traits) {
        glossary.put(Sort::Weapon, {trait.id, [weaponAt, id = trait.id](const Battle&, int index) {
                                        const Traits& had = weaponAt(index).traits;
                                        return had.contains(id) ? had.at(id) : 0;
                                    }});
    }
    for (std::size_t column = 0; column < ratings.size(); ++column) {
        const Parameter& declared = ratings[column].declared;
        glossary.put(Sort::Weapon, {declared.name,
                                    [weaponAt, column](const Battle&, int index) {
                                        return weaponAt(index).figures[column];
                                    },
                                    ratings[column].isDice ? Sort::Dice : sortOf(declared), declared.words});
    }
}

Armoury readArmoury(const Section& file) {
    Armoury armoury;
    readTraitTables(file, armoury);
    const Section ratings = file.at("weapon-ratings");
    for (const std::string& name : ratings.names(limits::list)) {
        static const std::vector<std::string> taken = split("name also traits points count", " ");
        ratings.require(std::ranges::count(taken, name) == 0, name,
                        "Every weapon has that already. Choose another name.");
        armoury.ratings.push_back(readRating(ratings.at(name), name, true));
    }
    for (const std::string& id : file.at("weapons").names(limits::longList)) {
        armoury.names[id] = armoury.weapons.size();
        armoury.weapons.push_back(readWeapon(file.at("weapons").at(id), id, armoury));
    }
    for (std::size_t index = 0; const Weapon& weapon : armoury.weapons) {
        std::vector<std::string> all = weapon.otherNames;
        all.insert(all.end(), {weapon.id, weapon.name});
        for (const std::string& name : all) {
            armoury.names.try_emplace(keywordFor(name), index);
            armoury.names.try_emplace(keywordFor(name) + "s", index);
        }
        ++index;
    }
    return armoury;
}

}  // namespace adjutant::own
