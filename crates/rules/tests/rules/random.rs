//! Random programs, each written both as rules and as JavaScript.

/// The same thing in both languages. The rules have only the parentheses that they need.
pub struct Twin {
    pub rules: String,
    pub js: String,
    tightness: u8,
}

const CHOICE: u8 = 0;
const NOT: u8 = 3;
const ORDER: u8 = 5;
const UNARY: u8 = 8;
const ATOM: u8 = 9;

#[rustfmt::skip]
const OPERATORS: &[(&str, u8)] = &[
    ("||", 1), ("&&", 2), ("==", 4), ("!=", 4), ("<", ORDER), ("<=", ORDER), (">", ORDER),
    (">=", ORDER), ("+", 6), ("-", 6), ("+", 6), ("-", 6), ("+", 6), ("-", 6), ("*", 7), ("*", 7),
    ("*", 7), ("/", 7), ("%", 7),
];

/// Those whose every digit is the same in JavaScript.
#[rustfmt::skip]
const FUNCTIONS: &[(&str, usize)] = &[
    ("abs", 1), ("sign", 1), ("floor", 1), ("ceil", 1), ("trunc", 1), ("round", 1), ("sqrt", 1),
    ("f32", 1), ("min", 2), ("max", 2), ("min", 3), ("max", 4), ("clamp", 3), ("approach", 3),
];

const NUMBERS: &[&str] = &["0", "1", "2", "0.1", ".5", "0.98", "2.5", "7", "1e-3", "0x1E", "1e200"];
const STATES: [&str; 3] = ["x", "y", "z"];

impl Twin {
    fn new(rules: String, js: String, tightness: u8) -> Twin {
        Twin { rules, js, tightness }
    }

    fn same(text: &str) -> Twin {
        Twin::new(text.into(), text.into(), ATOM)
    }

    fn within(&self, tightness: u8) -> String {
        if self.tightness < tightness { format!("({})", self.rules) } else { self.rules.clone() }
    }

    fn push(&mut self, rules: &str, js: &str) {
        self.rules += rules;
        self.js += js;
    }
}

pub struct Random {
    seed: u64,
    readable: Vec<String>,
    assignable: Vec<String>,
    /// In answers, the searches so far, as JavaScript.
    searches: Option<Vec<String>>,
    answers: usize,
    branches: usize,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        let readable = ["a", "b", "rate"].map(String::from).to_vec();
        Random { seed, readable, assignable: Vec::new(), searches: None, answers: 0, branches: 0 }
    }

    /// SplitMix64.
    fn below(&mut self, count: usize) -> usize {
        self.seed = self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.seed ^ self.seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % count as u64) as usize
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn leaf(&mut self) -> Twin {
        match self.below(12) {
            0..3 => Twin::same(self.pick(NUMBERS)),
            3 => {
                let (change, key) = (self.pick(&["pressed", "released"]), self.pick(&["j", "k"]));
                Twin::new(format!("{change}({key})"), format!("{change}({key}Holds, tick)"), ATOM)
            }
            4 => {
                let key = self.pick(&["j", "k"]);
                Twin::new(key.into(), format!("down({key}Holds, tick)"), ATOM)
            }
            5 => Twin::new("time".into(), "(tick / rate)".into(), ATOM),
            6 if self.answers > 0 => {
                let index = self.below(self.answers);
                Twin::new(format!("q{index}"), format!("need(answers[{index}])"), ATOM)
            }
            6 => Twin::same("tick"),
            _ => Twin::same(&self.pick(&self.readable.clone())),
        }
    }

    fn value(&mut self, depth: usize) -> Twin {
        if depth == 0 {
            return self.leaf();
        }
        let depth = depth - 1;
        match self.below(14) {
            0 => self.leaf(),
            1 => {
                let inner = self.value(depth);
                let (sign, tightness) = self.pick(&[("-", UNARY), ("!", UNARY), ("not", NOT)]);
                let js = if sign == "-" {
                    format!("(-{})", inner.js)
                } else {
                    format!("(+({} === 0))", inner.js)
                };
                Twin::new(format!("{sign} {}", inner.within(tightness)), js, tightness)
            }
            2 => {
                let [test, yes, no] = [(); 3].map(|()| self.value(depth));
                let rules = format!("{} ? {} : {}", test.within(CHOICE + 1), yes.rules, no.rules);
                Twin::new(rules, format!("({} !== 0 ? {} : {})", test.js, yes.js, no.js), CHOICE)
            }
            3 | 4 => {
                let (name, count) = self.pick(FUNCTIONS);
                let values = (0..count).map(|_| self.value(depth)).map(|it| (it.rules, it.js));
                let (rules, js): (Vec<_>, Vec<_>) = values.unzip();
                let call = |values: Vec<String>| format!("{name}({})", values.join(", "));
                Twin::new(call(rules), call(js), ATOM)
            }
            5 | 6 if self.searches.is_some() => self.search(depth),
            _ => self.operation(depth),
        }
    }

    fn operation(&mut self, depth: usize) -> Twin {
        let (sign, tightness) = self.pick(OPERATORS);
        let (left, right) = (self.value(depth), self.value(depth));
        let left_rules = left.within(tightness + u8::from(tightness == ORDER));
        let rules = format!("{left_rules} {sign} {}", right.within(tightness + 1));
        let js = match sign {
            "&&" | "||" => format!("(+({} !== 0 {sign} {} !== 0))", left.js, right.js),
            _ => format!("(+({} {sign} {}))", left.js, right.js),
        };
        Twin::new(rules, js, tightness)
    }

    fn search(&mut self, depth: usize) -> Twin {
        let name = self.pick(&["highest", "lowest", "first"]);
        let value = self.value(depth);
        let mut call =
            Twin::new(value.rules, format!("({{ x, y, z, tick }}) => {}", value.js), ATOM);
        if name == "first" {
            let test = self.value(depth);
            call.push(
                &format!(", {}", test.rules),
                &format!(", ({{ x, y, z, tick }}) => {}", test.js),
            );
        }
        let searches = self.searches.as_mut().unwrap();
        searches.push(format!("attempt(() => {name}(rows, {}))", call.js));
        let js = format!("need(found[{}])", searches.len() - 1);
        Twin::new(format!("{name}({})", call.rules), js, ATOM)
    }

    fn block(&mut self, depth: usize, out: &mut Twin) {
        let outer = (self.readable.len(), self.assignable.len());
        for _ in 0..=self.below(4) {
            self.statement(depth, out);
        }
        self.readable.truncate(outer.0);
        self.assignable.truncate(outer.1);
    }

    fn branch(&mut self, depth: usize, out: &mut Twin) {
        out.push("{\n", &format!("{{ ran[{}] = tick;\n", self.branches));
        self.branches += 1;
        if self.below(25) == 0 {
            out.push("stop\n", "return true;\n");
        }
        self.block(depth, out);
        out.push("}\n", "}\n");
    }

    fn statement(&mut self, depth: usize, out: &mut Twin) {
        let value_depth = self.below(4);
        let value = self.value(value_depth);
        match self.below(8) {
            0..3 if depth > 0 => {
                out.push(&format!("if ({}) ", value.rules), &format!("if ({} !== 0) ", value.js));
                self.branch(depth - 1, out);
                while self.below(4) == 0 {
                    let test = self.value(2);
                    out.push(
                        &format!("else if ({}) ", test.rules),
                        &format!("else if ({} !== 0) ", test.js),
                    );
                    self.branch(depth - 1, out);
                }
                if self.below(2) == 0 {
                    out.push("else ", "else ");
                    self.branch(depth - 1, out);
                }
            }
            3 => {
                let name = format!("v{}", self.readable.len());
                self.declare("let", &name, &value, out);
                self.assignable.push(name);
            }
            _ => {
                let name = self.pick(&self.assignable.clone());
                let sign = self.pick(&["=", "=", "=", "+=", "+=", "-=", "-=", "*=", "/="]);
                let line = out.rules.lines().count() + 1;
                let js = format!("{name} {sign} {}; check({name}, {line});\n", value.js);
                out.push(&format!("{name} {sign} {}\n", value.rules), &js);
            }
        }
    }

    fn declare(&mut self, keyword: &str, name: &str, value: &Twin, out: &mut Twin) {
        let line = out.rules.lines().count() + 1;
        let js = format!("let {name} = {}; check({name}, {line});\n", value.js);
        out.push(&format!("{keyword} {name} = {}\n", value.rules), &js);
        self.readable.push(name.into());
    }

    /// The JavaScript is the body of a function of `node-prelude.txt`.
    pub fn program(mut self) -> Twin {
        let mut out =
            Twin::new("rate 20\nslider a = 0.3\nslider b = -2\n".into(), String::new(), 0);
        out.js += "const rate = 20, a = 0.3, b = -2;\n";
        for key in ["j", "k"] {
            let [first, second] = [(); 2].map(|()| 1 + self.below(10));
            let last = first + self.below(4);
            let js = format!("const {key}Holds = [[{first}, {last}], [{second}, {second}]];\n");
            out.push(&format!("key {key} = {first}..{last}, {second}\n"), &js);
        }
        for (keyword, name) in [("let", "c"), ("state", "x"), ("state", "y"), ("state", "z")] {
            let value = self.value(1);
            self.declare(keyword, name, &value, &mut out);
        }
        self.assignable = STATES.map(String::from).to_vec();
        out.push("each tick {\n", "play(() => ({ x, y, z, tick }), () => {\n");
        self.block(2, &mut out);
        out.push("}\n", "});\n");

        self.searches = Some(Vec::new());
        for index in 0..3 {
            let done = self.searches.as_ref().unwrap().len();
            let value = self.value(3);
            for search in &self.searches.as_ref().unwrap()[done..] {
                out.js += &format!("found.push({search});\n");
            }
            let js = format!("answers.push(attempt(() => {}));\n", value.js);
            out.push(&format!("answer q{index} = {}\n", value.rules), &js);
            self.answers += 1;
        }
        out
    }
}
