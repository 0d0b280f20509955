#pragma once

namespace adjutant {

/// Who may take an action, how far it reaches, and its part in a game. The gate, the menus and the keys go by
/// this, and never by an action's name or its place in a list.
struct Remit {
    enum class Who { Referee, Player };
    enum class Scope {
        Battle,  ///< one table, whether or not its battle has begun
        Map,
        SetUp,
    };
    enum class Role {
        Play,
        MovesOn,   ///< the next card or phase
        Prepares,  ///< a choice that is made before a battle
        Begins,
        Ends,
        Ruling,
        Losses,  ///< the ruling that crosses off boxes, which is always at hand
        Remark,  ///< it only writes in the log, so no rule can stand in its way
    };
    /// What there must be for it to be of any use.
    enum class Needs {
        Nothing,
        FreeTable,
        FreshTables,
        Battle,
        Roads,
        RoadsAndBattle,
        IdleClock,
        March,
        HaltedMarch,
        WaitingMarch,
        Meeting,
        Orders,
        Contact,
        Siege,
        Objectives,
        BattleOver,
        GapGame,  ///< to be offered before a battle; it can be taken without
    };

    Who who = Who::Referee;
    Scope scope = Scope::SetUp;
    Role role = Role::Ruling;
    Needs needs = Needs::Nothing;

    [[nodiscard]] constexpr Remit needing(Needs what) const { return {who, scope, role, what}; }
    [[nodiscard]] constexpr Remit as(Role part) const { return {who, scope, part, needs}; }
};

namespace remits {
inline constexpr Remit play{Remit::Who::Player, Remit::Scope::Battle, Remit::Role::Play};
inline constexpr Remit preparation = play.as(Remit::Role::Prepares);
inline constexpr Remit ruling{Remit::Who::Referee, Remit::Scope::Battle, Remit::Role::Ruling};
inline constexpr Remit turn = ruling.as(Remit::Role::MovesOn);
inline constexpr Remit order{Remit::Who::Player, Remit::Scope::Map, Remit::Role::Play};
inline constexpr Remit mapRuling{Remit::Who::Referee, Remit::Scope::Map, Remit::Role::Ruling};
inline constexpr Remit setUp{};
}  // namespace remits

}  // namespace adjutant
