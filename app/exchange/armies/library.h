#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "exchange/armies/army_file.h"

namespace adjutant {

struct SavedArmy {
    ArmyLabel label;
    int units = 0;
    std::filesystem::path path;

    [[nodiscard]] Source source() const;
};

/// Armies kept apart from any campaign, as a folder of army files.
class Library {
public:
    /// This user's: ADJUTANT_LIBRARY, or a folder where the platform keeps a program's data.
    Library();
    explicit Library(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// Those of a game, or with none, of every game; by name. A file that cannot be read adds a warning.
    std::vector<SavedArmy> armies(const std::string& game,
                                  std::vector<std::string>* warnings = nullptr) const;
    /// By its name, or any unambiguous beginning.
    [[nodiscard]] SavedArmy find(const std::string& game, const std::string& name) const;
    [[nodiscard]] bool holds(const std::string& game, const std::string& name) const;
    /// The roster must be of one side. Its places are left behind. It replaces an army of that name and game.
    SavedArmy save(ArmyLabel label, Roster roster) const;  // NOLINT(*-use-nodiscard)
    static void remove(const SavedArmy& army);

private:
    std::filesystem::path folder_;
};

}  // namespace adjutant
