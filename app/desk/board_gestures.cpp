#include "desk/board_gestures.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.h"
#include "campaign/view/known_forces.h"
#include "campaign/view/results.h"
#include "session/queries/trials.h"

namespace adjutant {
namespace {

/// The arguments that say who is picked. A tag alone picks its unit, even in a phase where it means no
/// action.
std::vector<std::pair<std::string, std::string>> pickedIn(const Draft& draft) {
    std::vector<std::pair<std::string, std::string>> picked;
    if (draft.command) {
        std::ranges::copy_if(
            draft.command->request.arguments, std::back_inserter(picked), [](const auto& argument) {
                return argument.first == "unit" || argument.first == "with" || argument.first == "line";
            });
    } else if (const std::vector<std::string> words = split(draft.text, " "); words.size() == 1) {
        picked.emplace_back("unit", words.front());
    }
    return picked;
}

}  // namespace

const BoardView* BoardGestures::board() const {
    const auto found = controller_.view().boards.find(controller_.table());
    return found != controller_.view().boards.end() ? found->second.get() : nullptr;
}

std::string BoardGestures::tagOf(UnitId unit) const {
    return byId(controller_.view().units, unit).record.value().tag;
}

bool BoardGestures::isMoving() const {
    return action_ != nullptr && action_->spec.find("line") != nullptr && !marks_.prospects.company.empty();
}

bool BoardGestures::isPlacing(UnitId unit) const {
    return controller_.battle() == nullptr || !controller_.battle()->card || !board()->pieceOf(unit)->square;
}

std::string BoardGestures::orderFor(const std::vector<UnitId>& company) const {
    const bool deploys =
        isPlacing(company.front()) || (action_ != nullptr && action_->spec.name == "deploy" &&
                                       std::ranges::count(marks_.prospects.company, company.front()) > 0);
    std::string text = deploys ? "deploy " : "move ";
    for (const UnitId unit : company) {
        text += tagOf(unit) + " ";
    }
    return text;
}

void BoardGestures::readDraft(const Draft& draft) {
    for (const std::string& tag : draft.tags) {
        marks_.named.push_back(unitTagged(controller_.view(), tag)->id);
    }
    const auto picked = pickedIn(draft);
    if (!picked.empty() &&
        (draft.command || unitTagged(controller_.view(), picked.front().second) != nullptr)) {
        marks_.prospects = prospectsOf(controller_.state(), picked);
    }
    if (!std::ranges::all_of(marks_.prospects.company,
                             [&](UnitId unit) { return board()->pieceOf(unit) != nullptr; })) {
        marks_.prospects = {};
    }
    // Its reach is beside the point while it is being placed, or is doing something else.
    const bool aims = !isMoving() && draft.command;
    if (aims || (action_ != nullptr && action_->spec.name == "deploy")) {
        marks_.prospects.moves.clear();
    }
    const Command command = draft.command.value_or(Command{});
    for (const auto& [name, value] : command.request.arguments) {
        const std::optional<Square> square =
            action_->spec.find(name)->columns > 0 ? squareNamed(value) : std::nullopt;
        if (square && board()->spec.size.holds(*square) && isMoving()) {
            marks_.destination = square;
        } else if (square && board()->spec.size.holds(*square)) {
            marks_.squares.insert(*square);
        }
    }
}

void BoardGestures::follow(const Draft& draft) {
    marks_ = {};
    action_ = draft.command ? draft.command->action : nullptr;
    wantsUnit_ =
        action_ != nullptr && action_->spec.find("unit") != nullptr && !draft.command->argument("unit");
    terrain_ = action_ != nullptr && action_->spec.name == "paint"
                   ? draft.command->argument("terrain").value_or("")
                   : "";
    if (board() == nullptr) {
        return;
    }
    for (const Square square :
         resultOf(controller_.notice().events, controller_.rules().phrases, controller_.view()).strikes) {
        marks_.strikes.insert(square);
    }
    for (const Option& option :
         controller_.question() != nullptr ? controller_.question()->options : std::vector<Option>{}) {
        if (option.unit) {
            marks_.choices[*option.unit] = option.number;
        }
    }
    try {
        readDraft(draft);
    } catch (const Refusal&) {
        marks_.prospects = {};  // the desk says what is wrong with the command
    }
}

std::vector<Button> BoardGestures::buttonsFor(const Draft& draft) {
    const auto starting = [this](const std::string& text) {
        return [this, text] { hooks_.setCommand(text); };
    };
    std::vector<Button> buttons;
    if (!draft.command) {
        const bool underWay = controller_.battle() != nullptr && controller_.battle()->card;
        if (std::ranges::any_of(board()->pieces, [](const Piece& piece) { return !piece.square; })) {
            buttons.push_back({"Line up", [this] { hooks_.submit("line-up"); },
                               "Give a square to every unit that has none"});
        }
        if (!underWay) {
            buttons.push_back(
                {"Terrain", starting("paint road "), "Paint roads, protected squares and impassable ones"});
        }
    } else if (draft.command->action->spec.name == "paint") {
        for (const std::string& ground : draft.command->action->spec.find("terrain")->words) {
            buttons.push_back({ground == "clear" ? "Open ground" : labelFor(ground),
                               starting("paint " + ground + " "), "",
                               draft.command->argument("terrain") == ground});
        }
    } else if (draft.command->action->spec.find("line") != nullptr && board()->spec.hasFacing) {
        buttons.push_back(
            {"Turn left", [this] { turnBy(-1); }, "Or right-click the square that it is to face"});
        buttons.push_back(
            {"Turn right", [this] { turnBy(1); }, "Or right-click the square that it is to face"});
    }
    return buttons;
}

bool BoardGestures::facesDiagonals() const {
    return std::ranges::all_of(marks_.prospects.company,
                               [&](UnitId unit) { return board()->pieceOf(unit)->facesDiagonals; });
}

void BoardGestures::turnBy(int way) {
    const std::optional<Facing> facing =
        isMoving() ? board()->pieceOf(marks_.prospects.company.front())->facing : std::nullopt;
    if (!facing) {
        return;
    }
    const std::string order = orderFor(marks_.prospects.company);
    hooks_.submit(order + nameOf(turned(*facing, facesDiagonals() || isDiagonal(*facing) ? way : 2 * way)));
    // It stays picked, to be turned again, unless the turn was refused and is in the bar to be overruled.
    if (marks_.prospects.company.empty()) {
        hooks_.setCommand(order);
    }
}

// The two halves of a contact square are too small to aim at.
reports::UnitSpot BoardGestures::attackerAt(const reports::UnitSpot& spot) const {
    const auto seen = [&](UnitId unit) -> const UnitView& { return byId(controller_.view().units, unit); };
    const std::optional<Square> square = board()->pieceOf(spot.unit)->square;
    for (const Piece& piece : board()->pieces) {
        const UnitView& other = seen(piece.unit);
        if (square && piece.square == square && other.side != seen(spot.unit).side && other.record->ready &&
            !seen(spot.unit).record->ready) {
            return {.tag = tagOf(other.id), .unit = other.id};
        }
    }
    return spot;
}

void BoardGestures::pick(const reports::UnitSpot& spot) {
    const bool forTheCommand = wantsUnit_ || (action_ != nullptr && !isMoving());
    if (isPlacing(spot.unit) && !forTheCommand) {
        hooks_.setCommand("deploy " + spot.tag + " ");
        return;
    }
    if (isMoving()) {
        hooks_.setCommand("");
    }
    hooks_.chooseUnit(spot, false);
    // A unit in contact has only one enemy that it can fight.
    const std::vector<UnitId> targets = marks_.prospects.targets;
    if (action_ != nullptr && action_->spec.find("target") != nullptr && marks_.named.size() == 1 &&
        targets.size() == 1 &&
        board()->pieceOf(targets.front())->square == board()->pieceOf(spot.unit)->square) {
        hooks_.chooseUnit({.tag = tagOf(targets.front()), .unit = targets.front()}, false);
    }
}

void BoardGestures::click(std::optional<Square> square, const std::optional<reports::UnitSpot>& spot,
                          bool adding) {
    if (controller_.snapshot().pending) {
        if (spot && marks_.choices.contains(spot->unit)) {
            controller_.answer(std::to_string(marks_.choices.at(spot->unit)));
        }
        return;
    }
    std::vector<UnitId> company = marks_.prospects.company;
    const bool isFree = !spot || byId(controller_.view().units, spot->unit).removed;
    const Parameter* aim = action_ != nullptr ? action_->spec.find("at") : nullptr;
    if (isPainting() && square) {
        paint({*square});
    } else if (isMoving() && adding && spot) {
        if (std::erase(company, spot->unit) == 0) {
            company.push_back(spot->unit);
        }
        hooks_.setCommand(company.empty() ? "" : orderFor(company));
    } else if (isMoving() && square && (isFree || marks_.prospects.moves.contains(*square))) {
        drop(square);
    } else if (aim != nullptr && square && isFree && !company.empty()) {
        hooks_.setCommand(action_->spec.name + " " + tagOf(company.front()) + " " + nameOf(*square) + " ");
    } else if (spot) {
        pick(action_ == nullptr || wantsUnit_ ? attackerAt(*spot) : *spot);
    } else {
        hooks_.setCommand("");
    }
}

void BoardGestures::secondClick(std::optional<Square> square, const std::optional<reports::UnitSpot>& spot) {
    const Piece* lead = isMoving() ? board()->pieceOf(marks_.prospects.company.front()) : nullptr;
    if (lead != nullptr && lead->facing && square && square != lead->square) {
        hooks_.submit(orderFor(marks_.prospects.company) +
                      nameOf(bearing(*lead->square, *square, facesDiagonals())));
    } else if (spot) {
        hooks_.chooseUnit(*spot, true);
    }
}

void BoardGestures::pickLine(UnitId unit) {
    const bool movesNow =
        isPlacing(unit) || std::ranges::count(controller_.battle()->situation.implied, "move") > 0;
    if (movesNow && board()->pieceOf(unit)->square) {
        hooks_.setCommand(orderFor({unit}) + "line ");
    }
}

void BoardGestures::pickAll(std::vector<UnitId> units) {
    const auto seen = [&](UnitId unit) -> const UnitView& { return byId(controller_.view().units, unit); };
    std::erase_if(units, [&](UnitId unit) { return seen(unit).removed || !board()->pieceOf(unit)->square; });
    if (std::ranges::any_of(units, [&](UnitId unit) { return seen(unit).record->ready; })) {
        std::erase_if(units, [&](UnitId unit) { return !seen(unit).record->ready; });
    }
    const SideId side = units.empty() ? SideId{} : seen(units.front()).side;
    std::erase_if(units, [&](UnitId unit) { return seen(unit).side != side; });
    hooks_.setCommand(units.empty() ? "" : orderFor(units));
}

void BoardGestures::takeHold(UnitId unit) {
    std::vector<UnitId> company = isMoving() ? marks_.prospects.company : std::vector<UnitId>{};
    if (std::erase(company, unit) == 0) {
        company.clear();
    }
    company.insert(company.begin(), unit);
    hooks_.setCommand(orderFor(company));
}

void BoardGestures::drop(std::optional<Square> square) {
    if (!isMoving()) {
        return;
    }
    const std::vector<UnitId> company = marks_.prospects.company;
    const std::optional<Square> from = board()->pieceOf(company.front())->square;
    if (square && square != from) {
        hooks_.submit(orderFor(company) + nameOf(*square));
    } else if (!square && from && isPlacing(company.front())) {
        const std::string order = orderFor(company);
        hooks_.submit("lift" + order.substr(order.find(' ')));
    }
}

void BoardGestures::paint(const std::set<Square>& squares) {
    // The bar keeps the brush, for the next stroke.
    const std::string brush = "paint " + terrain_ + " ";
    hooks_.submit(brush + listSquares({squares.begin(), squares.end()}));
    if (action_ == nullptr) {
        hooks_.setCommand(brush);
    }
}

}  // namespace adjutant
