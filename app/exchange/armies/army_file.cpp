#include "exchange/armies/army_file.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "exchange/tables/number_formats.h"

namespace adjutant {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* formatName = "adjutant-army";
constexpr int formatVersion = 1;

/// Takes the values as they come, so that a file is refused at a limit and not after it is all in memory.
class ArmyReader : public nlohmann::json_sax<Json> {
public:
    ArmyReader(std::string_view text, const std::string& file) : text_(text), file_(file), builder_(file) {
        builder_.beginPage("");
    }

    ArmyFile read() {
        Json::sax_parse(text_, this);
        if (top_["format"] != formatName || top_["rules"].empty()) {
            throw Refusal(file_ +
                          " is JSON, but not an army from Adjutant. Export the army again, or use CSV.");
        }
        if (wholeNumber(top_["version"]).value_or(formatVersion + 1) > formatVersion) {
            throw Refusal(file_ +
                          " is from a newer release of Adjutant. Upgrade, or export it there as CSV.");
        }
        ArmyFile army{
            {top_["rules"], top_["name"], top_["side"]}, units_, std::move(builder_.finish().front())};
        army.page.records.insert(army.page.records.begin(), Record{.cells = headings_});
        return army;
    }

    bool null() override { return take(""); }
    bool boolean(bool value) override { return take(value ? "yes" : "no"); }
    bool number_integer(number_integer_t value) override { return take(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return take(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return take(numberAsTyped(text, false));
    }
    bool string(string_t& value) override { return take(value); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool key(string_t& name) override {
        key_ = tidy(name);
        list_ = depth_ == 1 ? key_ : list_;
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        descend();
        if (inRow()) {
            units_ += list_ == "units" ? 1 : 0;
            if (++row_ > mostRows) {
                refuseAsTooLarge(file_, "100,000 rows");
            }
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) override { return descend(); }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return --depth_ >= 0; }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& /*error*/) override {
        throw Refusal(
            fmt::format("{}, line {}: the JSON is broken or cut short. Mend it, or export it again.", file_,
                        std::ranges::count(text_.substr(0, position), '\n') + 1));
    }

private:
    [[nodiscard]] bool inRow() const { return depth_ == 3 && (list_ == "units" || list_ == "staff"); }

    bool descend() {
        constexpr int deepest = 20;
        if (inRow() || ++depth_ > deepest) {
            throw Refusal(fmt::format("{}, row {}: '{}' holds a list or an object. Give it text or a number.",
                                      file_, row_, key_));
        }
        return true;
    }

    bool take(const std::string& value) {
        if (depth_ == 1 && top_.contains(key_)) {
            top_[key_] = tidy(value);
        } else if (inRow()) {
            const auto column = std::ranges::find(headings_, key_) - headings_.begin();
            if (column == mostColumns) {
                refuseAsTooLarge(file_, fmt::format("{} columns", mostColumns));
            }
            if (column == std::ssize(headings_)) {
                headings_.push_back(key_);
            }
            builder_.put(row_, static_cast<int>(column) + 1, value);
        }
        return true;
    }

    std::string_view text_;
    const std::string& file_;
    PageBuilder builder_;
    std::map<std::string, std::string> top_{
        {"format", ""}, {"version", ""}, {"rules", ""}, {"name", ""}, {"side", ""}};
    std::vector<std::string> headings_;
    std::string list_;
    std::string key_;
    int depth_ = 0;
    int row_ = 0;
    int units_ = 0;
};

}  // namespace

bool looksLikeJson(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos || (text[first] != '{' && text[first] != '[')) {
        return false;
    }
    // A title may begin with a bracket too.
    const std::size_t second = text.find_first_not_of(spaces, first + 1);
    return second == std::string_view::npos ||
           std::string_view("\"{}[]").find(text[second]) != std::string_view::npos;
}

ArmyFile readArmyFile(std::string_view text, const std::string& file) {
    return ArmyReader(text, file).read();
}

std::string writeArmyFile(const ArmyLabel& label, const Roster& roster) {
    Json army{
        {"format", formatName}, {"version", formatVersion}, {"rules", label.rules}, {"name", label.name}};
    if (!label.side.empty()) {
        army["side"] = label.side;
    }
    army["units"] = Json::array();
    army["staff"] = Json::array();
    for (const Values& row : roster.rows) {
        Json object = Json::object();
        for (const std::string& column : roster.columns) {
            if (const Value* value = row.find(column)) {
                std::visit([&](const auto& plain) { object[column] = plain; }, *value);
            }
        }
        army[row.find("name") != nullptr ? "units" : "staff"].push_back(std::move(object));
    }
    return army.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace adjutant
