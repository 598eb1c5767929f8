//! The forecast behind the live preview.

use fall_in::internal::drill::{
    Action, Address, Axis, Dice, Facing, Field, Forecast, Instruction, Order, Position, Promotion, Rank, forecast,
};
use proptest::collection::vec;
use proptest::prelude::*;

use super::field_of;
use super::strategies::{field, order, runner};

fn foretell(field: &Field, orders: &[Order], promotion: Promotion) -> Vec<Forecast> {
    let line: Vec<Instruction> = orders.iter().copied().map(Instruction::from).collect();
    forecast(&Position::new(field.clone(), 0), &line, promotion).unwrap()
}

#[test]
fn it_foretells_what_the_orders_do_up_to_the_first_scatter() {
    let check = |(mut field, orders): (Field, Vec<Order>)| {
        let forecasts = foretell(&field, &orders, Promotion::On);
        prop_assert!(forecasts.iter().map(|forecast| &forecast.now).eq(field.soldiers()));
        let mut runners = 0;
        for order in orders {
            if order.action == Action::Scatter {
                runners = field.clone().obey(order).obeyed;
                break;
            }
            field.carry_out(order, Promotion::On, &mut Dice::default(), &mut |_| {});
        }
        let staying = forecasts.iter().filter(|forecast| !forecast.deserts).map(|forecast| forecast.then).collect();
        prop_assert_eq!(Field::new(field.ground().clone(), staying), Ok(field));
        prop_assert_eq!(forecasts.iter().filter(|forecast| forecast.scatters).count(), runners);
        Ok(())
    };
    runner(500).run(&(field(), vec(order(), 0..6)), check).unwrap();
}

#[test]
fn it_tells_who_is_blocked_who_deserts_and_who_ignores() {
    let field = field_of(2, 2, &[(0, 0, Facing::East, Rank::Greenhorn), (1, 0, Facing::East, Rank::Corporal)]);
    let tell = |orders: &[Order]| -> Vec<_> {
        let forecasts = foretell(&field, orders, Promotion::Off);
        forecasts.iter().map(|man| (man.obeys, man.ignores, man.blocked, man.deserts)).collect()
    };
    let (march, turn) = (Order::everybody(Action::Steps(3)), Order::everybody(Action::Face(Facing::West)));
    assert_eq!(tell(&[march]), [(true, false, false, true), (true, false, true, false)]);
    assert_eq!(tell(&[march, turn])[1], (true, false, false, false), "he has turned away from what stopped him");
    let first_row = Order::new(Address::Nth(Axis::Row, 1), Action::Forward);
    assert_eq!(tell(&[first_row]), [(false, true, false, false), (false, false, false, false)]);
}
