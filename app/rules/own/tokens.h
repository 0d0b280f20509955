#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace adjutant::own {

/// The words, numbers and signs of a formula or an effect, read from the left. Mistakes are Refusals.
class Tokens {
public:
    explicit Tokens(std::string_view text);

    /// Empty at the end.
    [[nodiscard]] std::string peek(std::size_t ahead = 0) const {
        return at_ + ahead < items_.size() ? items_[at_ + ahead] : "";
    }
    /// Steps over the next one if it is this.
    bool take(std::string_view token);
    /// The same for several in a row, and only if all are there.
    bool takeAll(std::initializer_list<std::string_view> phrase);
    void expect(std::string_view token);
    /// `wanted` says what is missing if there are none left.
    std::string next(std::string_view wanted);
    void expectEnd() const;

private:
    std::vector<std::string> items_;
    std::size_t at_ = 0;
};

}  // namespace adjutant::own
