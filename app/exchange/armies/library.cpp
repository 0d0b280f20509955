#include "exchange/armies/library.h"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <glib.h>

#include "base/files.h"
#include "base/matching.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"
#include "campaign/edit/editors.h"
#include "decoding/text_file.h"
#include "exchange/armies/exporter.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

namespace fs = std::filesystem;

fs::path usualFolder() {
    const char* chosen = g_getenv("ADJUTANT_LIBRARY");
    return chosen != nullptr && *chosen != '\0' ? pathOf(chosen) : os::folders().library;
}

/// The army's real name is inside the file, so this one need only be free and allowed everywhere.
fs::path freePath(const fs::path& folder, const ArmyLabel& label) {
    constexpr std::size_t longest = 80;
    std::string stem = fold(label.rules + " " + label.name).substr(0, longest);
    std::ranges::replace_if(
        stem, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); },
        ' ');
    std::error_code error;
    for (int copy = 1;; ++copy) {
        fs::path path =
            folder / (join(split(stem, " "), "-") + (copy > 1 ? fmt::format("-{}", copy) : "") + ".json");
        if (!fs::exists(path, error)) {
            return path;
        }
    }
}

/// It puts 2 before 10.
std::string sortKeyOf(const std::string& name) {
    const std::unique_ptr<gchar, void (*)(gpointer)> key(
        g_utf8_collate_key_for_filename(foldLoosely(name).c_str(), -1), g_free);
    return key.get();
}

auto isNamed(const std::string& name) {
    return [plain = fold(name)](const SavedArmy& army) { return fold(army.label.name) == plain; };
}

}  // namespace

Source SavedArmy::source() const {
    return {label.name, readWholeFile(path)};
}

Library::Library() : folder_(usualFolder()) {}

std::vector<SavedArmy> Library::armies(const std::string& game, std::vector<std::string>* warnings) const {
    std::vector<SavedArmy> found;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
        try {
            if (entry.path().extension() == ".json") {
                ArmyFile army = readArmyFile(readTextFile(entry.path()), textOf(entry.path()));
                army.label.name =
                    army.label.name.empty() ? tidy(textOf(entry.path().stem())) : army.label.name;
                found.push_back({army.label, army.units, entry.path()});
            }
        } catch (const Refusal& refusal) {
            if (warnings != nullptr) {
                warnings->emplace_back(refusal.what());
            }
        }
    }
    std::erase_if(found, [&](const SavedArmy& army) { return !game.empty() && army.label.rules != game; });
    std::ranges::sort(found, {},
                      [](const SavedArmy& army) { return std::pair(sortKeyOf(army.label.name), army.path); });
    return found;
}

SavedArmy Library::find(const std::string& game, const std::string& name) const {
    const std::vector<SavedArmy> all = armies(game);
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const SavedArmy& army : all) {
        names.push_back(army.label.name);
    }
    return all[onlyMatch(matchNames(name, names), name, names, tidy(game + " army"))];
}

bool Library::holds(const std::string& game, const std::string& name) const {
    return std::ranges::any_of(armies(game), isNamed(name));
}

SavedArmy Library::save(ArmyLabel label, Roster roster) const {
    label.name = toText(readValue(nameField(), label.name));
    label.side = roster.rows.empty() ? "" : roster.rows.front().get(Key<std::string>{"side"});
    std::erase(roster.columns, "side");
    std::erase(roster.columns, "place");
    const std::string bytes = exportedBytes(roster, label, ".json");
    const std::vector<SavedArmy> all = armies(label.rules);
    const auto older = std::ranges::find_if(all, isNamed(label.name));
    const fs::path path = older != all.end() ? older->path : freePath(folder_, label);
    makeFolder(folder_);
    writeWholeFile(path, bytes);
    return {label, roster.units, path};
}

void Library::remove(const SavedArmy& army) {
    std::error_code error;
    if (!fs::remove(army.path, error)) {
        throw Refusal(
            fmt::format("{} cannot be deleted. Check that you may write in its folder.", textOf(army.path)));
    }
}

}  // namespace adjutant
