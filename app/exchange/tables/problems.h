#pragma once

#include <string>
#include <vector>

#include "base/refusal.h"

namespace adjutant {

/// Something wrong in a user's table.
struct Problem {
    int row = 0;
    /// As the user's table heads it. Empty if it concerns the whole row.
    std::string column;
    /// The value, the cause and the remedy.
    std::string text;
};

/// Every problem of a table at once.
class BadTable : public Refusal {
public:
    BadTable(const std::string& opening, std::vector<Problem> problems);
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

private:
    std::vector<Problem> problems_;
};

/// A line for each, in the order of the rows. One that comes again and again gets one line for all its rows.
std::vector<std::string> describe(const std::vector<Problem>& problems);

}  // namespace adjutant
