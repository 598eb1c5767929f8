//! What Training has left to show once the squad are sergeants. It earns no promotion.

use super::{Action, Address, Call, History, Instruction, Name, Order, Routine, StandingOrder, Turn};

const SERGEANTS_ACTIONS: [Action; 5] = [
    Action::Turn(Turn::Left),
    Action::Turn(Turn::Right),
    Action::Turn(Turn::Backward),
    Action::Freeze,
    Action::Release,
];
const STAIR: [Action; 4] = [Action::Forward, Action::Turn(Turn::Right), Action::Forward, Action::Turn(Turn::Left)];

/// An example of each thing to try, and whether the player has done its like: the sergeants' own five orders, a
/// teaching, a call and a standing order. Each example can be given once those before it have been.
pub fn sergeants_checklist(history: &History) -> Vec<(Instruction, bool)> {
    let has_given = |is_like: &dyn Fn(&Instruction) -> bool| history.ever_given().any(is_like);
    let has_ordered = |is_like: &dyn Fn(Action) -> bool| has_given(&|given| given.actions().any(is_like));
    let order = |action| Instruction::from(Order::everybody(action));
    let mut checklist: Vec<_> = SERGEANTS_ACTIONS.map(|wanted| (order(wanted), has_ordered(&|it| it == wanted))).into();

    // A restart empties the book, and then the call needs its teaching again.
    let (taught, has_called) = (history.book().names().next(), has_given(&|it| matches!(it, Instruction::Call(_))));
    if let Some(stair) = Name::new("stair") {
        let routine = Routine { name: stair, parts: STAIR.map(|action| Order::everybody(action).into()).into() };
        let call = Call { address: Address::Everybody, name: taught.unwrap_or(stair), times: 2 };
        checklist.extend([(routine.into(), taught.is_some() || has_called), (call.into(), has_called)]);
    }
    let has_standing_order = has_ordered(&|action| matches!(action, Action::AtWall(_)));
    checklist.push((order(Action::AtWall(StandingOrder::Turn(Turn::Right))), has_standing_order));
    checklist
}
