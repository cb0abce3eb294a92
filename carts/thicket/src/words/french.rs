//! French, translated by a language model. `\u{a0}` is a space at which a line never breaks.

use super::Words;

pub const WORDS: Words = Words {
    own_name: "Français",
    credit: "Traduit de l'anglais par un modèle d'IA",
    play: "Jouer",
    carry_on: "Continuer",
    new_game: "Nouvelle partie",
    scores: "Scores",
    options: "Réglages",
    language: "Langue",
    music: "Musique",
    effects: "Effets",
    back: "Retour",
    restart: "Refaire ce jardin",
    to_title: "Écran titre",
    gardens: [
        ("Arrière-cour", "Les fourmis veulent nos fraises\u{a0}! Aide-moi à semer du piquant."),
        (
            "Carré d'herbes",
            "Les pucerons arrivent en foule. Le [yellow]champignon[/] les touche tous.",
        ),
        ("Étang fleuri", "Les puces vont vite\u{a0}! Les [yellow]clochettes[/] les endorment."),
        ("Rocaille", "Le scarabée se rit des petites épines. Essaie le [yellow]tournesol[/]."),
        (
            "Verger",
            "Les guêpes survolent tout, même les champignons.\n\nSurveille la ligne jaune\u{a0}!",
        ),
        (
            "Clair de lune",
            "Plus qu'une nuit avant la récolte.\n\nVoilà les escargots. Chacun mange trois fraises\u{a0}!",
        ),
    ],
    seeds: [
        "[yellow]Chardon[/]\u{a0}: vise une bête",
        "[yellow]Haie[/]\u{a0}: un mur pas cher",
        "[yellow]Champignon[/]\u{a0}: frappe autour",
        "[yellow]Clochette[/]\u{a0}: ralentit les bêtes",
        "[yellow]Tournesol[/]\u{a0}: un rayon puissant",
    ],
    refusals: [
        "Pas assez d'eau",
        "Pas de place ici",
        "Déjà à sa taille maximale",
        "Laisse un passage aux bêtes",
        "Attends la fin de la vague",
    ],
    lessons: [
        "Glisse un [yellow]chardon[/] près de la piste des fourmis",
        "On y va\u{a0}? Lâche les fourmis\u{a0}!",
        "Barre la piste avec des [yellow]haies[/] pour l'allonger",
        "Pose un [yellow]chardon[/] sur un autre pour le faire grandir",
        "Entre deux vagues, tu peux déplacer tes plantes",
    ],
    dig_up: "Déterrer",
    won: "Fraises sauvées\u{a0}!",
    lost: "Tout est mangé\u{a0}!",
    score: "Score",
    next: "Suite",
    try_again: "Réessayer",
    give_up: "Abandonner",
    harvest: "La récolte\u{a0}!",
    ending: "Les bêtes sont parties et les fraises sont mûres.\n\nDe la confiture pour tous\u{a0}! Merci de tout cœur.",
    ask_name: "Écris ton nom",
    nobody: "Anonyme",
    done: "Valider",
};
