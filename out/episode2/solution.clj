;; Shadows of the Knight, Episode 2: find one coordinate, then the other.
;;
;; A jump cuts the building halfway between its two ends. WARMER keeps the
;; side jumped towards, COLDER the other side, and SAME the cut itself.
;; Each jump is aimed so that its cut halves the candidates on the axis
;; being searched.

(ns Player
  (:gen-class))

(defn -main [& _args]
  (let [width (read)
        height (read)
        _ (read)
        x (read)
        y (read)

        ;; Search the longer axis first.
        vertical (and (> height width) (> width 1))

        [first-size second-size]
        (if vertical
          [height width]
          [width height])

        ;; Find the largest power of two that fits in the second axis.
        coarse-power
        (cond
          (>= second-size 2048) 2048
          (>= second-size 256) 256
          (>= second-size 32) 32
          :else 4)

        power
        (cond
          (>= second-size (* 4 coarse-power)) (* 4 coarse-power)
          (>= second-size (* 2 coarse-power)) (* 2 coarse-power)
          :else coarse-power)

        ;; Well above that power, a wall would cost the simple rule a jump, so the
        ;; second axis is searched with quarter turns. They need a second row or
        ;; column.
        turn-budget
        (if (and (> (* 3 second-size) (+ (* 4 power) 2)) (> first-size 1))
          power
          0)

        ;; The candidates on the axis being searched, ends included.
        low 0
        high (dec first-size)

        ;; The last jump: twice the place of its cut, and its direction along the
        ;; axis, which is 0 if it made no cut.
        twice-cut 0
        heading 0

        ;; Once the first axis is solved, the row or column that holds the bomb.
        first-solved false
        bomb-line 0

        ;; With quarter turns, a cut leaves fewer candidates than this on each
        ;; side.
        budget 0

        ;; Whether the last jump tried a candidate itself.
        landing false]
    ;; identity boxes a boolean, which recur cannot rebind as a primitive.
    (loop [x x
           y y
           vertical (identity vertical)
           low low
           high high
           twice-cut twice-cut
           heading heading
           first-solved (identity first-solved)
           bomb-line bomb-line
           budget budget
           landing (identity landing)]
      (when-let [hint (some-> (read *in* false nil) str)]
        (let [;; Which side of the last cut is the bomb on?
              side
              (cond
                (= hint "WARMER") heading
                (= hint "COLDER") (- heading)
                :else 0)

              ;; Keep the candidates on that side.
              [kept-low kept-high]
              (cond
                landing [high high]
                (= heading 0) [low high]
                (> side 0) [(max low (inc (quot twice-cut 2))) high]
                (< side 0) [low (min high (quot (dec twice-cut) 2))]
                :else [(quot twice-cut 2) (quot twice-cut 2)])

              ;; With the first axis solved, start the second from where we stand.
              [vertical low high first-solved bomb-line budget]
              (cond
                (and (not first-solved) (= kept-low kept-high)) [(not vertical) 0 (dec second-size) true kept-low turn-budget]
                (= heading 0) [vertical kept-low kept-high first-solved bomb-line budget]
                :else [vertical kept-low kept-high first-solved bomb-line (quot budget 2)])

              ;; Where we stand, along the axis and across it, and the axis's far wall.
              [along across wall]
              (if vertical
                [y x (dec height)]
                [x y (dec width)])

              span (- high low)

              ;; The simple rule. Candidates against a wall cannot be mirrored from far
              ;; away, so cut at a depth from which the next jump can halve them.
              gap
              (if (= low 0)
                along
                (- wall along))

              depth
              (if (and (<= gap span) (<= span 2))
                (- span gap)
                (* 2 (quot gap 4)))

              ;; With the whole axis open, go to its centre. Against a wall, go to that
              ;; depth. Otherwise mirror across the candidates, one short if that lets
              ;; SAME happen.
              aim
              (cond
                (and (= span wall) (<= wall 2)) (- wall along)
                (and (= span wall) (<= (* 2 along) wall)) (quot (inc wall) 2)
                (= span wall) (quot wall 2)
                (= low 0) depth
                (= high wall) (- wall depth)
                (< (+ low high) (* 2 along)) (+ (- (+ low high) along) (rem span 2))
                :else (- (+ low high) along (rem span 2)))

              ;; Stay inside the building, and never jump in place.
              clamped (max 0 (min wall aim))

              probe
              (cond
                (not= clamped along) clamped
                (< (* 2 along) wall) (inc along)
                :else (dec along))

              ;; The quarter turn. Any jump that keeps its distance to a point of the
              ;; bomb's line cuts that line there. Pick the point near the middle and, if
              ;; the budget allows, such that our two offsets from it differ.
              off-line (abs (- across bomb-line))
              middle (quot (+ low high) 2)

              cut
              (cond
                (not= (rem (+ along middle off-line) 2) 0) middle
                (< middle (dec (+ low budget))) (inc middle)
                (> middle (inc (- high budget))) (dec middle)
                :else middle)

              off-cut (abs (- along cut))

              ;; The end of the candidates nearer a wall, and the way in from it.
              [outer-end inward]
              (if (< (* 2 cut) wall)
                [low 1]
                [high -1])

              ;; A quarter turn swaps the two offsets. Land on the wall's side if that
              ;; fits.
              wall-side (- cut (* inward off-line))

              turn-along
              (if (and (>= wall-side 0) (<= wall-side wall))
                wall-side
                (+ cut (* inward off-line)))

              turn-across
              (if (< (* 2 bomb-line) first-size)
                (+ bomb-line off-cut)
                (- bomb-line off-cut))

              ;; A mirror jump makes the same cut. See which of the two fits the
              ;; building.
              fits-along (and (>= turn-along 0) (<= turn-along wall))
              fits-across (and (>= turn-across 0) (< turn-across first-size))
              mirror (- (* 2 cut) along)
              can-turn (and fits-along fits-across (not= turn-along along))
              can-mirror (and (> off-cut 0) (>= mirror 0) (<= mirror wall))

              ;; If neither does, regroup on the bomb's line, two thirds of the way in.
              regroup (+ outer-end (* 2 inward (quot (+ span 2) 3)))

              ;; With at most two candidates left, try them in turn.
              landing (and first-solved (<= span 1))

              ;; Choose the jump.
              [to-along to-across cuts]
              (cond
                landing [low bomb-line false]
                (= budget 0) [probe across true]
                (and can-turn (or (< off-line off-cut) (not can-mirror))) [turn-along turn-across true]
                can-mirror [mirror across true]
                :else [(max 0 (min wall regroup)) bomb-line false])

              ;; Remember the cut, to read the next hint by.
              twice-cut
              (if (= budget 0)
                (+ along probe)
                (* 2 cut))

              heading
              (cond
                (not cuts) 0
                (> to-along along) 1
                :else -1)

              ;; Back to columns and rows.
              [x y]
              (if vertical
                [to-across to-along]
                [to-along to-across])]
          (println x y)
          (recur x y vertical low high twice-cut heading first-solved bomb-line budget landing))))))

;; Generated by knightgen; checksum 27947381b278.
