#include "gui/tools/help.h"

#include <fmt/format.h>
#include <wx/bmpbndl.h>
#include <wx/msgdlg.h>

#include "base/text.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tables.h"
#include "session/about.h"
#include "templates/built_in.h"

namespace adjutant::gui {
namespace {

std::string usageOf(const ActionSpec& action) {
    std::string usage =
        action.shortcut.size() == 1 ? fmt::format("{} (or {})", action.name, action.shortcut) : action.name;
    for (const Parameter& parameter : action.parameters) {
        if (parameter.need == Parameter::Need::Required) {
            usage += " " + parameter.name;
        } else if (parameter.need == Parameter::Need::Optional && parameter.kind == Parameter::Kind::YesNo) {
            usage += " [" + parameter.name + "]";
        } else if (parameter.measuredFrom == "unit") {
            usage += " [support@distance]";
        }
    }
    return usage;
}

}  // namespace

void showKeys(wxWindow* parent, const LoadedRules* rules) {
    TableRows rows{
        {"Space", "Begin the battle, or go on to the next card or phase"},
        {"Tags, such as r3 p1 8, then Enter",
         "Do what the card or phase allows: here, a volley at a range of 8"},
        {"Tab", "Complete a name or a word"},
        {"Up", "Bring back the last command"},
        {"Ctrl+Enter", "Overrule a rule. At a question, take every default from here on"},
        {"Enter, at a question", "Take the default"},
        {"Escape", "Clear the command, or take back the last answer"},
        {"Ctrl+K, or a double click in the log", "Correct an earlier action, or strike it out"},
        {"Shift+F12", "Let the players play from their phones"},
        {"F2", "Enter all the volleys of a card or phase in one grid"},
        {"Ctrl+Z, Ctrl+Y", "Undo and redo, as far back as you like"},
        {"Page Up, Page Down", "Scroll the sheets; with Shift, the log"},
        {"Ctrl+plus, Ctrl+minus", "Larger and smaller text"},
        {"Ctrl+1 to Ctrl+4", "The battle, the armies, the map, the aftermath"},
        {"Ctrl+B, Ctrl+Shift+B", "Bookmark this moment; go back to a bookmark or a backup"},
        {"Ctrl+P", "Print sheets, the map, briefings, reports and slips"},
        {"F5, F6",
         "With no battle running: let time pass until something happens, or by one bound. In a war: move "
         "everyone, and end the turn"},
        {"F7, Shift+F7", "The dice tray, and an audit of every die thrown"},
        {"F8, Shift+F8", "Browse and change the rules, and forecast a fight between two units"},
        {"F12", "Open or close the players' display, for a television"},
    };
    if (rules != nullptr && rules->game->board() != nullptr) {
        rows.insert(rows.begin() + 2,
                    {{"ro3 c5, then Enter",
                      "In a Move phase, move that unit to c5. Add 'line' to take its whole line"},
                     {"Ctrl+arrow keys",
                      "Move a cursor on the board. Enter clicks there, and Shift+Enter adds a unit"},
                     {"F3, F4", "Show the board or the sheets; paint terrain"}});
    }
    if (rules != nullptr) {
        for (const Action& action : rules->actions) {
            rows.push_back({usageOf(action.spec), action.spec.help});
        }
    }
    showTable(parent, "Keys and commands",
              "Whatever you type goes to the command bar. A unit's tag is on its sheet.",
              {{"Press or type", 460}, {"To", 400}}, rows);
}

void showAbout(wxWindow* parent) {
    wxMessageDialog about(parent, wx(versionLine()), "About Adjutant", wxOK | wxICON_NONE);
    about.SetExtendedMessage(wx(credits()));
    about.ShowModal();
}

wxIconBundle programIcons() {
    const auto file = std::ranges::find(windowFiles(), "packaging/adjutant.svg", &BuiltInFile::path);
    const auto drawing = wxBitmapBundle::FromSVG(std::string(file->contents).c_str(), {64, 64});
    wxIconBundle icons;
    for (const int size : {32, 128}) {
        icons.AddIcon(drawing.GetIcon({size, size}));
    }
    return icons;
}

}  // namespace adjutant::gui
