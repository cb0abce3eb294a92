//! The pixels or cells that each shape covers.

use crate::area::{Area, Point, each, minus, plus};

/// From one to the other, with no gap.
pub fn line(from: Point, to: Point) -> Vec<Point> {
    let way = minus(to, from);
    let steps = way[0].abs().max(way[1].abs());
    let along = |step: i32| way.map(|by| (2 * by * step + steps).div_euclid(2 * steps.max(1)));
    (0..=steps).map(|step| plus(from, along(step))).collect()
}

pub fn rectangle(area: Area, is_filled: bool) -> Vec<Point> {
    figure(area, is_filled, |point| area.contains(point))
}

/// It touches all four sides of `area`, however thin that is.
pub fn ellipse(area: Area, is_filled: bool) -> Vec<Point> {
    figure(area, is_filled, |point| {
        // In half pixels from the middle. The smaller radius rounds the corners of small circles.
        let offset = each(|n| 2 * (point[n] - area.corner[n]) + 1 - area.size[n]);
        let [x, y] = each(|n| offset[n] as f32 / (area.size[n] as f32 - 0.5));
        area.contains(point) && (x * x + y * y <= 1.0 || offset.iter().any(|it| it.abs() <= 1))
    })
}

fn figure(area: Area, is_filled: bool, is_inside: impl Fn(Point) -> bool) -> Vec<Point> {
    let is_edge = |point| !neighbours(point).into_iter().all(&is_inside);
    area.points().filter(|&point| is_inside(point) && (is_filled || is_edge(point))).collect()
}

/// The points of `area` that are joined to `start`, side by side, by points that look like it.
pub fn flood<T: PartialEq>(area: Area, start: Point, look: impl Fn(Point) -> T) -> Vec<Point> {
    let place = |[x, y]: Point| ((y - area.corner[1]) * area.size[0] + x - area.corner[0]) as usize;
    let mut is_seen = vec![false; area.count()];
    let (wanted, mut waiting, mut found) = (look(start), vec![start], Vec::new());
    while let Some(point) = waiting.pop() {
        if area.contains(point)
            && !std::mem::replace(&mut is_seen[place(point)], true)
            && look(point) == wanted
        {
            found.push(point);
            waiting.extend(neighbours(point));
        }
    }
    found
}

/// Where a drag ends when it is held to a square or, for a line, to a multiple of 45 degrees.
pub fn constrained(from: Point, to: Point, is_line: bool) -> Point {
    let lengths = each(|n| (to[n] - from[n]).abs());
    let longest = lengths[0].max(lengths[1]);
    each(|n| match to[n] < from[n] {
        _ if is_line && 2 * lengths[n] < longest => from[n],
        true => from[n] - longest,
        false => from[n] + longest,
    })
}

fn neighbours([x, y]: Point) -> [Point; 4] {
    [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
}
