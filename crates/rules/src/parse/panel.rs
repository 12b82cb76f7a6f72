//! Plots and paths.

use super::names::Meaning;
use super::slips::is_operator;
use super::{Parse, Parser};
use crate::lexer::Kind;
use crate::{MOST_PANELS, Panel};

const DEFAULT_PANELS: usize = 3;

impl Parser<'_> {
    pub(super) fn default_panels(&mut self) {
        if self.program.panels.is_empty() {
            let states = 0..self.program.states.len().min(DEFAULT_PANELS);
            self.program.panels.extend(states.map(|y| Panel::Plot { y, against: None }));
        }
    }

    pub(super) fn plot(&mut self) -> Parse<()> {
        let first = self.program.panels.len();
        loop {
            let y = self.plotted_state()?;
            self.add_panel(Panel::Plot { y, against: None });
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        if self.eat_keyword("against") {
            let across = self.plotted_state()?;
            for panel in &mut self.program.panels[first..] {
                if let Panel::Plot { against, .. } = panel {
                    *against = Some(across);
                }
            }
        } else if is_operator(self.peek().kind) {
            let message = "A plot takes only states. Add a state, and set it to this in the tick.";
            return Err(self.report(self.peek().span, message));
        } else if !self.is_at_line_end() && !self.is_at(Kind::Text) {
            return Err(self.expected("a comma or \"against\", as a plot takes only states"));
        }
        Ok(())
    }

    pub(super) fn path(&mut self) -> Parse<()> {
        let x = self.plotted_state()?;
        self.expect(Kind::Comma, "a comma and a second state")?;
        let y = self.plotted_state()?;
        self.add_panel(Panel::Path { x, y });
        Ok(())
    }

    fn add_panel(&mut self, panel: Panel) {
        self.program.panels.push(panel);
        self.limit(self.program.panels.len(), MOST_PANELS, "panels", self.previous().span);
    }

    fn plotted_state(&mut self) -> Parse<usize> {
        if !self.is_at(Kind::Word) {
            return Err(self.expected("the name of a state"));
        }
        let name = self.take();
        let message = "Only states can be plotted, and $ is not one. Add a state, and set it to $ \
                       in the tick.";
        if ["tick", "time"].contains(&name.word.as_str()) && self.find(&name.word).is_none() {
            let is_across = self.token_at(self.at - 2).word == "against";
            let already =
                "A plot has the tick across unless a state is named. Leave out against @.";
            return Err(self.report(name.span, if is_across { already } else { message }));
        }
        let declared = self.resolve(name);
        if !matches!(declared.meaning, Meaning::State | Meaning::Unclear) {
            self.report(name.span, message);
        }
        Ok(usize::from(declared.register))
    }
}
