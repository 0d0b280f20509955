#include "exchange/rules/rule_text.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "decoding/toml_file.h"
#include "exchange/rules/house_rules.h"

namespace adjutant {

namespace {

std::string quotedForToml(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') {
            quoted += fmt::format("\\u{:04x}", int{letter});
            continue;
        }
        quoted += letter == '"' || letter == '\\' ? "\\" : "";
        quoted += letter;
    }
    return quoted + '"';
}

class RuleText {
public:
    explicit RuleText(std::string text)
        : text_(std::move(text)), document_(readToml(text_, "The text", "rule file")) {}

    std::string with(const std::vector<std::string>& parts, const std::optional<RuleValue>& value) {
        const toml::table* table = &document_;
        std::size_t depth = 0;
        for (; depth + 1 < parts.size() && (*table)[parts[depth]].is_table(); ++depth) {
            table = (*table)[parts[depth]].as_table();
        }
        const auto found = depth + 1 == parts.size() ? table->find(parts.back()) : table->end();
        if (found == table->end()) {
            if (value) {
                add(*table, parts, depth, *value);
            }
        } else if (value) {
            const toml::node* marked = underMark(found->second);
            replace(marked != nullptr ? *marked : found->second, *value);
        } else {
            remove(found->first, found->second, table->is_inline());
        }
        return text_;
    }

private:
    /// A value may stand under its mark, as in { house = 3 }.
    static const toml::node* underMark(const toml::node& node) {
        for (const char* mark : {"stated", "recalled", "house", "changed"}) {
            if (node.is_table() && node.as_table()->contains(mark)) {
                return node.as_table()->get(mark);
            }
        }
        return nullptr;
    }

    /// The parser counts lines and characters from 1.
    [[nodiscard]] std::size_t offsetOf(toml::source_position position) const {
        std::size_t at = text_.starts_with("\xef\xbb\xbf") ? 3 : 0;
        for (unsigned line = 1; line < position.line; ++line) {
            at = std::min(text_.find('\n', at), text_.size() - 1) + 1;
        }
        for (unsigned column = 1; column < position.column && at < text_.size(); ++column) {
            do {
                ++at;
            } while (at < text_.size() && (static_cast<unsigned char>(text_[at]) & 0xc0U) == 0x80U);
        }
        return at;
    }

    [[nodiscard]] std::size_t endOfLine(std::size_t at) const {
        return std::min(text_.find('\n', at), text_.size());
    }

    void replace(const toml::node& node, const RuleValue& value) {
        const std::size_t from = offsetOf(node.source().begin);
        std::string written = tomlValue(value);
        if (const auto* rows = std::get_if<std::string>(&value); rows != nullptr && node.is_array()) {
            std::vector<std::string> items = split(*rows, ";");
            std::ranges::transform(items, items.begin(), quotedForToml);
            written = node.source().begin.line == node.source().end.line
                          ? "[" + join(items) + "]"
                          : "[\n    " + join(items, ",\n    ") + ",\n]";
        }
        text_.replace(from, offsetOf(node.source().end) - from, written);
    }

    /// Where a table and all that is in it end.
    [[nodiscard]] std::size_t endOf(const toml::node& node) const {
        std::size_t end = offsetOf(node.source().end);
        if (const toml::table* table = node.as_table(); table != nullptr && !table->is_inline()) {
            end = offsetOf(node.source().begin);
            for (const auto& [name, child] : *table) {
                end = std::max(end, endOf(child));
            }
        }
        return end;
    }

    [[nodiscard]] bool hasHeader(const toml::table& table) const {
        return !table.is_inline() && &table != &document_ && text_[offsetOf(table.source().begin)] == '[';
    }

    void add(const toml::table& table, const std::vector<std::string>& parts, std::size_t depth,
             const RuleValue& value) {
        const auto keyFrom = [&](std::size_t first) {
            return tomlKey(join({parts.begin() + static_cast<std::ptrdiff_t>(first), parts.end()}, "."));
        };
        const std::string pair = depth + 1 == parts.size()
                                     ? keyFrom(depth) + " = " + tomlValue(value)
                                     : fmt::format("{} = {{ {} = {} }}", tomlKey(parts[depth]),
                                                   keyFrom(depth + 1), tomlValue(value));
        if (table.is_inline()) {
            const std::size_t close = offsetOf(table.source().end) - 1;
            const std::size_t last = text_.find_last_not_of(' ', close - 1) + 1;
            text_.replace(last, close - last, (table.empty() ? " " : ", ") + pair + " ");
            return;
        }
        // It goes after the last of its neighbours that has a line to itself, and begins as that line does.
        std::optional<std::pair<std::size_t, std::size_t>> last;
        for (const auto& [name, child] : table) {
            if (!child.is_table() || child.as_table()->is_inline()) {
                last = std::max(last, std::optional(std::pair(endOf(child), offsetOf(name.source().begin))));
            }
        }
        if (last && (depth > 0 || parts.size() == 1)) {
            const std::size_t start = text_.rfind('\n', last->second) + 1;
            text_.insert(endOfLine(last->first), "\n" + text_.substr(start, last->second - start) + pair);
        } else if (table.empty() && hasHeader(table)) {
            text_.insert(endOfLine(offsetOf(table.source().begin)), "\n" + pair);
        } else {
            text_ += fmt::format("\n[{}]\n{} = {}\n", tomlKey(join({parts.begin(), parts.end() - 1}, ".")),
                                 keyFrom(parts.size() - 1), tomlValue(value));
        }
    }

    void remove(const toml::key& key, const toml::node& node, bool amongOthers) {
        std::size_t from = offsetOf(key.source().begin);
        std::size_t to = endOf(node);
        if (!amongOthers) {
            from = text_.rfind('\n', from) + 1;
            to = endOfLine(to) + 1;
        } else if (const std::size_t next = text_.find_first_not_of(' ', to); text_[next] == ',') {
            to = text_.find_first_not_of(' ', next + 1);
        } else {
            const std::size_t before = text_.find_last_not_of(' ', from - 1);
            from = text_[before] == ',' ? before : before + 1;
        }
        text_.erase(from, to - from);
    }

    std::string text_;
    toml::table document_;
};

}  // namespace

std::string withRule(const std::string& text, const std::string& key, const std::optional<RuleValue>& value) {
    return RuleText(text).with(split(key, "."), value);
}

std::string tomlKey(const std::string& key) {
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    std::vector<std::string> parts = split(key, ".");
    for (std::string& part : parts) {
        part = part.find_first_not_of(bare) == std::string::npos ? part : quotedForToml(part);
    }
    return join(parts, ".");
}

std::string tomlValue(const RuleValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return quotedForToml(*text);
    }
    return std::holds_alternative<int>(value) ? ruleText(value) : "[" + ruleText(value) + "]";
}

}  // namespace adjutant
