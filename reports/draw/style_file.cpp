#include "reports/draw/style_file.h"

#include <algorithm>
#include <charconv>
#include <functional>
#include <map>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "base/files.h"
#include "base/matching.h"
#include "base/paths.h"
#include "base/text.h"
#include "decoding/toml_file.h"
#include "templates/built_in.h"

namespace adjutant::reports {
namespace {

constexpr std::string_view folder = "templates/styles/";

/// Takes a setting's value into a style, or throws a Refusal that says what to write.
using Setter = std::function<void(const toml::node&)>;

Setter number(double& field, double least, double most, double divisor = 1) {
    return [&field, least, most, divisor](const toml::node& node) {
        const double value = node.is_number() ? node.value_or(-1.0) : -1.0;
        if (const bool within = value >= least && value <= most; !within) {
            throw Refusal(fmt::format("Give a number from {} to {}, with no quotes.", least, most));
        }
        field = value / divisor;
    };
}

Setter yesNo(bool& field) {
    return [&field](const toml::node& node) {
        if (!node.is_boolean()) {
            throw Refusal("Give true or false, with no quotes.");
        }
        field = node.value_or(false);
    };
}

Setter font(std::string& field) {
    return [&field](const toml::node& node) {
        field = join(split(node.value_or(std::string()), ","));
        if (field.empty()) {
            throw Refusal("Give a font's name in quotes, such as \"Georgia\".");
        }
    };
}

Colour colourIn(const toml::node& node) {
    const std::string text = fold(node.value_or(std::string()));
    if (const std::optional<Colour> named = colourNamed(text)) {
        return *named;
    }
    unsigned rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text.front() != '#' ||
        std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
        throw Refusal(fmt::format("Give a colour in quotes: six digits such as \"#941a29\", or {}.",
                                  listOf(liveryColours(), "or")));
    }
    return Colour::rgb(rgb);
}

Setter colour(Colour& field) {
    return [&field](const toml::node& node) { field = colourIn(node); };
}

Setter colours(std::array<Colour, 4>& field) {
    return [&field](const toml::node& node) {
        const toml::array* list = node.as_array();
        if (list == nullptr || list->empty() || list->size() > field.size()) {
            throw Refusal(R"(Give a list of one to four colours, such as ["red", "#1a4a85"].)");
        }
        for (std::size_t index = 0; index < field.size(); ++index) {
            field.at(index) = colourIn((*list)[index % list->size()]);
        }
    };
}

Setter labels(std::set<std::string>& field) {
    return [&field](const toml::node& node) {
        const toml::array* list = node.as_array();
        if (list == nullptr || (!list->empty() && !list->is_homogeneous(toml::node_type::string))) {
            throw Refusal(R"(Give a list of names in quotes, such as ["Melee", "Stands"].)");
        }
        field.clear();
        for (const toml::node& label : *list) {
            field.insert(fold(label.value_or(std::string())));
        }
    };
}

std::map<std::string, Setter> settersOf(Style& style) {
    return {{"fonts.text", font(style.textFont)},
            {"fonts.headings", font(style.headingFont)},
            {"sizes.title", number(style.sizes.title, 10, 30)},
            {"sizes.heading", number(style.sizes.heading, 8, 20)},
            {"sizes.name", number(style.sizes.name, 7, 16)},
            {"sizes.text", number(style.sizes.text, 6, 14)},
            {"sizes.small", number(style.sizes.small, 5, 12)},
            {"sizes.box", number(style.sizes.box, 10, 28)},
            {"labels.width", number(style.labelWidth, 20, 140)},
            {"labels.height", number(style.labelHeight, 6, 50)},
            {"colours.ink", colour(style.palette.ink)},
            {"colours.alarm", colour(style.palette.alarm)},
            {"colours.sides", colours(style.palette.sides)},
            {"colours.decks", colours(style.palette.decks)},
            {"colours.tint", number(style.palette.tint, 0, 40, 100)},
            {"show.ornaments", yesNo(style.shown.ornaments)},
            {"show.emblems", yesNo(style.shown.emblems)},
            {"show.flag", yesNo(style.shown.flag)},
            {"show.tag", yesNo(style.shown.tag)},
            {"show.type", yesNo(style.shown.type)},
            {"show.officer", yesNo(style.shown.officer)},
            {"show.player", yesNo(style.shown.player)},
            {"show.notes", yesNo(style.shown.notes)},
            {"show.credit", yesNo(style.shown.credit)},
            {"show.figures", yesNo(style.shown.figures)},
            {"show.all-figures-but", labels(style.figuresLeftOff)}};
}

std::string adviceOn(const std::string& key, const std::map<std::string, Setter>& setters) {
    std::vector<std::string> keys;
    std::vector<std::string> namesakes;
    for (const auto& [known, setter] : setters) {
        keys.push_back(known);
        if (known.ends_with("." + key.substr(key.find('.') + 1))) {
            namesakes.push_back(known);
        }
    }
    std::optional<std::string> meant = nearest(key, keys);
    if (!meant && !namesakes.empty()) {
        meant = namesakes.front();
    }
    if (!meant) {
        return "There is no such setting. Take it out: 'adjutant style period' shows them all.";
    }
    const std::size_t dot = meant->find('.');
    return fmt::format("There is no such setting. Did you mean {} under [{}]?", meant->substr(dot + 1),
                       meant->substr(0, dot));
}

/// Each value in the file, under its full name.
std::vector<std::pair<std::string, const toml::node*>> settingsIn(const toml::table& document) {
    std::vector<std::pair<std::string, const toml::node*>> settings;
    for (const auto& [heading, node] : document) {
        if (const toml::table* table = node.as_table()) {
            for (const auto& [name, value] : *table) {
                settings.emplace_back(keywordFor(heading.str()) + "." + keywordFor(name.str()), &value);
            }
        } else {
            settings.emplace_back(keywordFor(heading.str()), &node);
        }
    }
    // The base comes first, as it replaces everything.
    std::ranges::stable_partition(settings, [](const auto& setting) { return setting.first == "based-on"; });
    return settings;
}

Style parseStyle(std::string_view text, const std::string& file) {
    const toml::table document = readToml(std::string(text), file, "style");
    Style style;
    const std::map<std::string, Setter> setters = settersOf(style);
    std::multimap<unsigned, std::string> mistakes;
    for (const auto& [key, node] : settingsIn(document)) {
        try {
            if (key == "based-on") {
                style = parseStyle(styleText(node->value_or(std::string("?"))), file);
            } else if (const auto setter = setters.find(key); setter != setters.end()) {
                setter->second(*node);
            } else {
                throw Refusal(adviceOn(key, setters));
            }
        } catch (const Refusal& mistake) {
            mistakes.emplace(node->source().begin.line, fmt::format("{}: {}", key, mistake.what()));
        }
    }
    if (mistakes.empty()) {
        return style;
    }
    std::string message =
        fmt::format("{} has {}:", file, counted(static_cast<int>(mistakes.size()), "mistake", "mistakes"));
    for (const auto& [line, mistake] : mistakes) {
        message += fmt::format("\n  Line {}, {}", line, mistake);
    }
    throw Refusal(message);
}

}  // namespace

std::vector<std::string> styleNames() {
    std::vector<std::string> names;
    for (const BuiltInFile& file : builtInFilesUnder(folder)) {
        names.push_back(textOf(pathOf(file.path).stem()));
    }
    std::ranges::stable_partition(names, [](const std::string& name) { return name == "period"; });
    return names;
}

std::string styleText(const std::string& name) {
    const std::vector<std::string> names = styleNames();
    return std::string(
        *builtInFile(fmt::format("{}{}.toml", folder, names[findKeyword(name, names, "style")])));
}

void copyStyle(const std::string& name, const std::filesystem::path& path) {
    if (std::error_code error; std::filesystem::exists(path, error)) {
        throw Refusal(
            fmt::format("{} exists, and has been left as it is. Choose another name.", textOf(path)));
    }
    writeWholeFile(path, isStyleFile(name) ? readWholeFile(pathOf(name)) : styleText(name));
}

bool isStyleFile(const std::string& nameOrPath) {
    std::error_code error;
    return std::ranges::count(styleNames(), nameOrPath) == 0 &&
           (nameOrPath.find_first_of("./\\") != std::string::npos ||
            std::filesystem::is_regular_file(pathOf(nameOrPath), error));
}

Style styleNamed(const std::string& nameOrPath, std::vector<std::string>* warnings) {
    return parseStyle(
        isStyleFile(nameOrPath) ? textOfTomlFile(pathOf(nameOrPath), warnings) : styleText(nameOrPath),
        nameOrPath);
}

}  // namespace adjutant::reports
