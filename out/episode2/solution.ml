(* Shadows of the Knight, Episode 2: find one coordinate, then the other. *)
(*  *)
(* A jump cuts the building halfway between its two ends. WARMER keeps the *)
(* side jumped towards, COLDER the other side, and SAME the cut itself. *)
(* Each jump is aimed so that its cut halves the candidates on the axis *)
(* being searched. *)

let next_int () = Scanf.scanf " %d" Fun.id

let () =
  let width = next_int () in
  let height = next_int () in
  let _jumps = next_int () in
  let x = next_int () in
  let y = next_int () in

  (* Search the longer axis first. *)
  let vertical = height > width && width > 1 in

  let first_size, second_size =
    if vertical then (height, width)
    else (width, height)
  in

  (* Find the largest power of two that fits in the second axis. *)
  let coarse_power =
    if second_size >= 2048 then 2048
    else if second_size >= 256 then 256
    else if second_size >= 32 then 32
    else 4
  in

  let power =
    if second_size >= 4 * coarse_power then 4 * coarse_power
    else if second_size >= 2 * coarse_power then 2 * coarse_power
    else coarse_power
  in

  (* Well above that power, a wall would cost the simple rule a jump, so the *)
  (* second axis is searched with quarter turns. They need a second row or *)
  (* column. *)
  let turn_budget =
    if 3 * second_size > 4 * power + 2 && first_size > 1 then power
    else 0
  in

  (* The candidates on the axis being searched, ends included. *)
  let low = 0 in
  let high = first_size - 1 in

  (* The last jump: twice the place of its cut, and its direction along the *)
  (* axis, which is 0 if it made no cut. *)
  let twice_cut = 0 in
  let heading = 0 in

  (* Once the first axis is solved, the row or column that holds the bomb. *)
  let first_solved = false in
  let bomb_line = 0 in

  (* With quarter turns, a cut leaves fewer candidates than this on each *)
  (* side. *)
  let budget = 0 in

  (* Whether the last jump tried a candidate itself. *)
  let landing = false in

  let rec play x y vertical low high twice_cut heading first_solved bomb_line budget landing =
    match Scanf.scanf " %s" Fun.id with
    | "" -> ()
    | hint ->
        (* Which side of the last cut is the bomb on? *)
        let side =
          if hint = "WARMER" then heading
          else if hint = "COLDER" then -heading
          else 0
        in

        (* Keep the candidates on that side. *)
        let kept_low, kept_high =
          if landing then (high, high)
          else if heading = 0 then (low, high)
          else if side > 0 then (max low (twice_cut / 2 + 1), high)
          else if side < 0 then (low, min high ((twice_cut - 1) / 2))
          else (twice_cut / 2, twice_cut / 2)
        in

        (* With the first axis solved, start the second from where we stand. *)
        let vertical, low, high, first_solved, bomb_line, budget =
          if not first_solved && kept_low = kept_high then (not vertical, 0, second_size - 1, true, kept_low, turn_budget)
          else if heading = 0 then (vertical, kept_low, kept_high, first_solved, bomb_line, budget)
          else (vertical, kept_low, kept_high, first_solved, bomb_line, budget / 2)
        in

        (* Where we stand, along the axis and across it, and the axis's far wall. *)
        let along, across, wall =
          if vertical then (y, x, height - 1)
          else (x, y, width - 1)
        in

        let span = high - low in

        (* The simple rule. Candidates against a wall cannot be mirrored from far *)
        (* away, so cut at a depth from which the next jump can halve them. *)
        let gap =
          if low = 0 then along
          else wall - along
        in

        let depth =
          if gap <= span && span <= 2 then span - gap
          else 2 * (gap / 4)
        in

        (* With the whole axis open, go to its centre. Against a wall, go to that *)
        (* depth. Otherwise mirror across the candidates, one short if that lets *)
        (* SAME happen. *)
        let aim =
          if span = wall && wall <= 2 then wall - along
          else if span = wall && 2 * along <= wall then (wall + 1) / 2
          else if span = wall then wall / 2
          else if low = 0 then depth
          else if high = wall then wall - depth
          else if low + high < 2 * along then low + high - along + span mod 2
          else low + high - along - span mod 2
        in

        (* Stay inside the building, and never jump in place. *)
        let clamped = max 0 (min wall aim) in

        let probe =
          if clamped <> along then clamped
          else if 2 * along < wall then along + 1
          else along - 1
        in

        (* The quarter turn. Any jump that keeps its distance to a point of the *)
        (* bomb's line cuts that line there. Pick the point near the middle and, if *)
        (* the budget allows, such that our two offsets from it differ. *)
        let off_line = abs (across - bomb_line) in
        let middle = (low + high) / 2 in

        let cut =
          if (along + middle + off_line) mod 2 <> 0 then middle
          else if middle < low + budget - 1 then middle + 1
          else if middle > high - budget + 1 then middle - 1
          else middle
        in

        let off_cut = abs (along - cut) in

        (* The end of the candidates nearer a wall, and the way in from it. *)
        let outer_end, inward =
          if 2 * cut < wall then (low, 1)
          else (high, -1)
        in

        (* A quarter turn swaps the two offsets. Land on the wall's side if that *)
        (* fits. *)
        let wall_side = cut - inward * off_line in

        let turn_along =
          if wall_side >= 0 && wall_side <= wall then wall_side
          else cut + inward * off_line
        in

        let turn_across =
          if 2 * bomb_line < first_size then bomb_line + off_cut
          else bomb_line - off_cut
        in

        (* A mirror jump makes the same cut. See which of the two fits the *)
        (* building. *)
        let fits_along = turn_along >= 0 && turn_along <= wall in
        let fits_across = turn_across >= 0 && turn_across < first_size in
        let mirror = 2 * cut - along in
        let can_turn = fits_along && fits_across && turn_along <> along in
        let can_mirror = off_cut > 0 && mirror >= 0 && mirror <= wall in

        (* If neither does, regroup on the bomb's line, two thirds of the way in. *)
        let regroup = outer_end + 2 * inward * ((span + 2) / 3) in

        (* With at most two candidates left, try them in turn. *)
        let landing = first_solved && span <= 1 in

        (* Choose the jump. *)
        let to_along, to_across, cuts =
          if landing then (low, bomb_line, false)
          else if budget = 0 then (probe, across, true)
          else if can_turn && (off_line < off_cut || not can_mirror) then (turn_along, turn_across, true)
          else if can_mirror then (mirror, across, true)
          else (max 0 (min wall regroup), bomb_line, false)
        in

        (* Remember the cut, to read the next hint by. *)
        let twice_cut =
          if budget = 0 then along + probe
          else 2 * cut
        in

        let heading =
          if not cuts then 0
          else if to_along > along then 1
          else -1
        in

        (* Back to columns and rows. *)
        let x, y =
          if vertical then (to_across, to_along)
          else (to_along, to_across)
        in

        Printf.printf "%d %d\n%!" x y;
        play x y vertical low high twice_cut heading first_solved bomb_line budget landing
  in
  play x y vertical low high twice_cut heading first_solved bomb_line budget landing

(* Generated by knightgen; checksum 6a50f0606b92. *)
