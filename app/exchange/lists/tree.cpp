#include "exchange/lists/tree.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <glib.h>

#include "base/refusal.h"
#include "base/text.h"
#include "exchange/tables/pages.h"

namespace adjutant {

namespace {

constexpr int deepestTree = 100;
constexpr int mostNodes = 1'000'000;

/// Before it is parsed, so that nothing is built of a file that will be refused.
void requireModestJson(std::string_view text, const std::string& file) {
    int depth = 0;
    int nodes = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (quoted) {
            at += letter == '\\' ? 1 : 0;
            quoted = letter != '"';
            continue;
        }
        quoted = letter == '"';
        depth += static_cast<int>(letter == '{' || letter == '[') -
                 static_cast<int>(letter == '}' || letter == ']');
        nodes += letter == ',' ? 1 : 0;
        if (depth > deepestTree) {
            throw Refusal(fmt::format("{} is nested more than {} deep, as no army list is. Export it again.",
                                      file, deepestTree));
        }
        if (nodes > 4 * mostNodes) {
            refuseAsTooLarge(file, "4,000,000 values");
        }
    }
}

}  // namespace

Tree treeOfJson(std::string_view text, const std::string& file) {
    requireModestJson(text, file);
    Tree tree = Tree::parse(text, nullptr, false);
    if (tree.is_discarded()) {
        throw Refusal(file + ": the JSON is broken or cut short. Export the list again.");
    }
    return tree;
}

Tree treeOfXml(const std::function<void(const XmlHandlers&)>& read, const std::string& file) {
    Tree root = Tree::object();
    std::vector<Tree*> open{&root};
    int nodes = 0;
    read({.open =
              [&](const XmlElement& element) {
                  if (++nodes > mostNodes) {
                      refuseAsTooLarge(file, "1,000,000 elements");
                  }
                  Tree& parent = *open.back();
                  Tree& node =
                      parent.is_array() ? parent.emplace_back() : parent[std::string(element.name())];
                  node = element.name().ends_with('s') && element.name() != "customNotes" ? Tree::array()
                                                                                          : Tree::object();
                  for (const char* name : {"name", "customName", "type", "typeName", "profileTypeName",
                                           "number", "value", "primary", "hidden", "catalogueName"}) {
                      if (const std::string_view value = element.attribute(name);
                          node.is_object() && !value.empty()) {
                          node[name] = value;
                      }
                  }
                  open.push_back(&node);
                  return true;
              },
          .close = [&](std::string_view) { open.pop_back(); },
          .text =
              [&](std::string_view text) {
                  if (Tree& node = *open.back();
                      node.is_object() && (node.contains("$text") ||
                                           text.find_first_not_of(" \t\r\n") != std::string_view::npos)) {
                      node.emplace("$text", "").first->get_ref<std::string&>() += text;
                  }
              }});
    return root;
}

const Tree& partOf(const Tree& tree, const char* key) {
    static const Tree nothing;
    const auto found = tree.find(key);
    return found != tree.end() ? *found : nothing;
}

std::span<const Tree> listIn(const Tree& tree, const char* key) {
    const Tree& list = partOf(tree, key);
    return list.is_array() ? std::span<const Tree>(list.get_ref<const Tree::array_t&>())
                           : std::span<const Tree>();
}

std::string textIn(const Tree& tree, const char* key) {
    const Tree& part = partOf(tree, key);
    const Tree& value = part.is_object() ? partOf(part, "$text") : part;
    if (value.is_string()) {
        return tidy(value.get_ref<const std::string&>());
    }
    return value.is_number() || value.is_boolean() ? value.dump() : "";
}

std::optional<double> numberIn(const Tree& tree, const char* key) {
    constexpr double furthest = 1e6;
    const std::string text = textIn(tree, key);
    char* end = nullptr;
    const double number = g_ascii_strtod(text.c_str(), &end);
    return !text.empty() && *end == '\0' && std::isfinite(number)
               ? std::optional(std::clamp(number, -furthest, furthest))
               : std::nullopt;
}

int countIn(const Tree& tree, const char* key, int otherwise) {
    return std::clamp(static_cast<int>(std::lround(numberIn(tree, key).value_or(otherwise))), 0, 999);
}

}  // namespace adjutant
