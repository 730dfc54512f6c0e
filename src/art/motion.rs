//! The CSS animations. A drawing selects an animation by its class, and is complete without it.
//!
//! Each animation either ends or moves in steps, because a smooth loop costs a reader a fifth of a
//! CPU core.

/// Each class, with the timing and the keyframes of its animation. An animation that plays once
/// starts after a short delay, so that a renderer which draws only the first frame shows the final
/// picture.
const ANIMATIONS: [(&str, &str, &str); 10] = [
    (
        "burn",
        ".8s step-end infinite",
        "25%{transform:scale(.93,1.08) skewX(5deg)}50%{transform:scale(-1,.96)}75%{transform:scale(-.95,1.06) skewX(4deg)}",
    ),
    ("beckon", "1.6s steps(4) infinite", "50%{transform:scale(.8)}"),
    ("billow", "3.2s steps(8) infinite", "50%{transform:skewX(-7deg) scale(1.05)}"),
    ("glint", "2.4s steps(3) infinite", "50%{opacity:.35}"),
    (
        "sweep",
        "6.4s steps(32) infinite",
        "0%{transform:rotate(-50deg)}to{transform:rotate(150deg)}",
    ),
    ("land", "1.6s ease-out 50ms", "0%,30%{transform:scale(0)}55%{transform:scale(1.3)}"),
    (
        "shell",
        "1.6s ease-in 50ms",
        "0%{opacity:1;transform:translate(-20px,-26px)}30%{opacity:1;transform:none}31%{opacity:0}",
    ),
    (
        "burst",
        "1.6s ease-out 50ms",
        "0%,29%{opacity:0;transform:scale(.1)}30%{opacity:1;transform:scale(.1)}",
    ),
    (
        "sink",
        "3s ease-in 50ms",
        "0%,20%{opacity:1;transform:none}80%{opacity:1}to{transform:translateY(32px) rotate(-24deg)}",
    ),
    ("surface", "4s ease-out 50ms", "0%,65%{opacity:0;transform:translateY(16px)}"),
];

/// Returns the style sheet for the animations that a drawing uses, or an empty string if it uses
/// none.
pub fn style_sheet(drawing: &str) -> String {
    let mut rules = String::new();
    for (class, timing, frames) in ANIMATIONS {
        if drawing.contains(&format!(r#"class="{class}""#)) {
            rules +=
                &format!(".{class}{{animation:{class} {timing}}}@keyframes {class}{{{frames}}}");
        }
    }
    if rules.is_empty() {
        return rules;
    }
    format!("<style>@media (prefers-reduced-motion:no-preference){{{rules}}}</style>\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_loop_moves_in_steps() {
        for (class, timing, _) in super::ANIMATIONS {
            assert!(!timing.contains("infinite") || timing.contains("step"), "{class}");
        }
    }
}
