#include "exchange/lists/lists.h"

#include <algorithm>

#include "base/text.h"
#include "exchange/lists/list_readers.h"

namespace adjutant {

namespace {

void refuseIfCatalogue(std::string_view root, const std::string& file) {
    if (root == "catalogue" || root == "gameSystem") {
        throw Refusal(file + " is a BattleScribe " + (root == "catalogue" ? "catalogue" : "game system") +
                      ", which lists what may be chosen, and is no army. Build a roster from it, and import "
                      "the .ros or .rosz.");
    }
}

ArmyList listOfXml(const std::function<void(const XmlHandlers&)>& read, const std::string& file) {
    const Tree tree = treeOfXml(
        [&](XmlHandlers handlers) {
            bool isRoot = true;
            handlers.open = [&, open = handlers.open](const XmlElement& element) {
                if (std::exchange(isRoot, false)) {
                    refuseIfCatalogue(element.name(), file);
                }
                return open(element);
            };
            read(handlers);
        },
        file);
    return readBattleScribe(partOf(tree, "roster"));
}

}  // namespace

std::optional<ArmyList> listInArchive(ZippedXml& archive) {
    const std::string part = archive.firstPart();
    if (!ZippedXml::namesAList(part)) {
        return std::nullopt;
    }
    return listOfXml([&](const XmlHandlers& handlers) { archive.read(part, handlers); }, archive.file());
}

std::optional<ArmyList> listInXml(const Source& source) {
    const std::string_view start = std::string_view(source.bytes).substr(0, 4096);
    const std::size_t first = start.find_first_not_of("\xef\xbb\xbf \t\r\n");
    const auto holds = [&](std::string_view text) { return start.find(text) != std::string_view::npos; };
    if (first == std::string_view::npos || start[first] != '<' ||
        std::ranges::none_of(std::array{"<roster", "<catalogue", "<gameSystem", "DOCTYPE roster"}, holds)) {
        return std::nullopt;
    }
    return listOfXml([&](const XmlHandlers& handlers) { readListXml(source.bytes, source.name, handlers); },
                     source.name);
}

std::optional<ArmyList> listInJson(std::string_view text, const std::string& file) {
    const auto holds = [&](std::string_view words) { return text.find(words) != std::string_view::npos; };
    if (holds("\"adjutant-army\"") ||
        std::ranges::none_of(std::array{"\"roster\"", "\"catalogue\"", "\"gameSystem\"", "\"ORBAT-mapper"},
                             holds)) {
        return std::nullopt;
    }
    const Tree tree = treeOfJson(text, file);
    for (const char* root : {"catalogue", "gameSystem"}) {
        refuseIfCatalogue(partOf(tree, root).is_object() ? root : "", file);
    }
    if (textIn(tree, "type") == "ORBAT-mapper-encrypted") {
        throw Refusal(file + " is an ORBAT Mapper scenario with a password. Download it again without one.");
    }
    if (textIn(tree, "type") == "ORBAT-mapper") {
        return readOrbatMapper(tree);
    }
    if (tree.contains("roster")) {
        return readBattleScribe(partOf(tree, "roster"));
    }
    return tree.contains("gameSystem") ? std::optional(readArmyForge(tree)) : std::nullopt;
}

}  // namespace adjutant
