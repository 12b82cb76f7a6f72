//! The names that are declared, and what to say of one that is not.

use super::slips::foreign_word;
use super::{Parse, Parser};
use crate::code::Register;
use crate::lexer::{Kind, Token};
use crate::mistake::near_miss;
use crate::words::{NEVER_NAMES, function};
use crate::{MOST_MISTAKES, Span};

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Slider,
    Choice,
    Switch,
    Key,
    Constant,
    State,
    /// A `let` inside the tick.
    Variable,
    /// With its index.
    Answer(usize),
    /// From a line that could not be read. Any use of it passes, so as to add no noise.
    Unclear,
}

impl Meaning {
    pub fn keyword(self) -> &'static str {
        match self {
            Meaning::Slider => "slider",
            Meaning::Choice => "choice",
            Meaning::Switch => "switch",
            Meaning::Key => "key",
            Meaning::Constant | Meaning::Variable | Meaning::Unclear => "let",
            Meaning::State => "state",
            Meaning::Answer(_) => "answer",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Declared<'a> {
    pub name: &'a Token,
    pub meaning: Meaning,
    pub register: Register,
    in_scope: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn find(&self, word: &str) -> Option<Declared<'a>> {
        self.declared.iter().rfind(|it| it.in_scope && it.name.word == word).copied()
    }

    /// Takes the name that a declaration gives.
    pub(super) fn new_name(&mut self) -> Parse<&'a Token> {
        let name = self.peek();
        if NEVER_NAMES.contains(&name.word.as_str()) {
            let message =
                "$ is one of the language's own words. Choose another name, such as my_@.";
            self.report(name.span, message);
        } else if name.kind != Kind::Word {
            return Err(self.expected("a name that starts with a letter"));
        } else if let Some(earlier) = self.find(&name.word)
            && earlier.meaning != Meaning::Unclear
        {
            let line = earlier.name.span.line(self.text);
            let message = format!("$ is already declared on line {line}. Choose another name.");
            self.report(name.span, &message);
        }
        Ok(self.take())
    }

    pub(super) fn declare(&mut self, name: &'a Token, meaning: Meaning, register: Register) {
        // A name that is declared twice may be used as either.
        let meaning = if self.find(&name.word).is_some() { Meaning::Unclear } else { meaning };
        self.declared.push(Declared { name, meaning, register, in_scope: true });
    }

    /// Ends the names that were declared after the first `count`.
    pub(super) fn end_scope(&mut self, count: usize) {
        for declared in &mut self.declared[count..] {
            declared.in_scope = false;
        }
    }

    pub(super) fn declared_names(&self) -> Vec<(Span, &'static str)> {
        self.declared.iter().map(|it| (it.name.span, it.meaning.keyword())).collect()
    }

    /// What a name that is used means. An unknown one is reported, at its first use only.
    pub(super) fn resolve(&mut self, name: &'a Token) -> Declared<'a> {
        if let Some(declared) = self.find(&name.word) {
            return declared;
        }
        if self.mistakes.len() < MOST_MISTAKES
            && !self.unknown.iter().any(|it| it.word == name.word)
        {
            self.unknown.push(name);
            let message = self.why_unknown(&name.word);
            self.report(name.span, &message);
        }
        Declared { name, meaning: Meaning::Unclear, register: 0, in_scope: false }
    }

    fn why_unknown(&self, word: &str) -> String {
        if let Some(ended) = self.declared.iter().rfind(|it| it.name.word == word) {
            let line = ended.name.span.line(self.text);
            return format!(
                "The @ of line {line} lasts only to the end of its block. Declare it before that \
                 block, or make it a state."
            );
        }
        if let Some(later) = self.later_declaration(word) {
            let line = later.line(self.text);
            return format!("$ is used before line {line} declares it. Move that line above this.");
        }
        if let Some((usage, _)) = function(word) {
            return format!("$ is a function. Write {usage}.");
        }
        let mut names = Vec::new();
        names.extend(self.declared.iter().rev().filter(|it| it.in_scope).map(|it| &*it.name.word));
        names.extend(["tick", "time", "rate", "true", "false"]);
        match (foreign_word(word), near_miss(word, &names)) {
            (Some(cure), _) => format!("$ is not declared. {cure}"),
            (_, Some(name)) => format!("$ is not declared. Did you mean {name}?"),
            _ => "$ is not declared. Declare it first, with slider, let or state.".to_owned(),
        }
    }

    fn later_declaration(&self, word: &str) -> Option<Span> {
        let declares = |pair: &&[Token]| {
            let keywords = ["slider", "choice", "switch", "key", "let", "state", "answer"];
            pair[1].word == word && keywords.contains(&pair[0].word.as_str())
        };
        self.tokens[self.at..].windows(2).find(declares).map(|pair| pair[1].span)
    }
}
