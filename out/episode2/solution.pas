// Shadows of the Knight, Episode 2: find one coordinate, then the other.
//
// A jump cuts the building halfway between its two ends. WARMER keeps the
// side jumped towards, COLDER the other side, and SAME the cut itself.
// Each jump is aimed so that its cut halves the candidates on the axis
// being searched.

program Answer;

{$mode objfpc}{$H+}

uses
  Math;

var
  Width, Height, Jumps, X, Y, FirstSize, SecondSize, CoarsePower, Power,
    TurnBudget, LowValue, HighValue, TwiceCut, Heading, BombLine, Budget, Side,
    KeptLow, KeptHigh, Along, Across, Wall, Span, Gap, Depth, Aim, Clamped,
    Probe, OffLine, Middle, Cut, OffCut, OuterEnd, Inward, WallSide, TurnAlong,
    TurnAcross, Mirror, Regroup, ToAlong, ToAcross: Integer;
  Vertical, FirstSolved, Landing, FitsAlong, FitsAcross, CanTurn, CanMirror,
    Cuts: Boolean;
  Hint: string;

begin
  ReadLn(Width, Height);
  ReadLn(Jumps);
  ReadLn(X, Y);

  // Search the longer axis first.
  Vertical := (Height > Width) and (Width > 1);

  if Vertical then begin
    FirstSize := Height;
    SecondSize := Width;
  end else begin
    FirstSize := Width;
    SecondSize := Height;
  end;

  // Find the largest power of two that fits in the second axis.
  if SecondSize >= 2048 then begin
    CoarsePower := 2048;
  end else if SecondSize >= 256 then begin
    CoarsePower := 256;
  end else if SecondSize >= 32 then begin
    CoarsePower := 32;
  end else begin
    CoarsePower := 4;
  end;

  if SecondSize >= 4 * CoarsePower then begin
    Power := 4 * CoarsePower;
  end else if SecondSize >= 2 * CoarsePower then begin
    Power := 2 * CoarsePower;
  end else begin
    Power := CoarsePower;
  end;

  // Well above that power, a wall would cost the simple rule a jump, so the
  // second axis is searched with quarter turns. They need a second row or
  // column.
  if (3 * SecondSize > 4 * Power + 2) and (FirstSize > 1) then begin
    TurnBudget := Power;
  end else begin
    TurnBudget := 0;
  end;

  // The candidates on the axis being searched, ends included.
  LowValue := 0;
  HighValue := FirstSize - 1;

  // The last jump: twice the place of its cut, and its direction along the
  // axis, which is 0 if it made no cut.
  TwiceCut := 0;
  Heading := 0;

  // Once the first axis is solved, the row or column that holds the bomb.
  FirstSolved := False;
  BombLine := 0;

  // With quarter turns, a cut leaves fewer candidates than this on each
  // side.
  Budget := 0;

  // Whether the last jump tried a candidate itself.
  Landing := False;

  while not Eof do begin
    ReadLn(Hint);

    // Which side of the last cut is the bomb on?
    if Hint = 'WARMER' then begin
      Side := Heading;
    end else if Hint = 'COLDER' then begin
      Side := -Heading;
    end else begin
      Side := 0;
    end;

    // Keep the candidates on that side.
    if Landing then begin
      KeptLow := HighValue;
      KeptHigh := HighValue;
    end else if Heading = 0 then begin
      KeptLow := LowValue;
      KeptHigh := HighValue;
    end else if Side > 0 then begin
      KeptLow := Max(LowValue, TwiceCut div 2 + 1);
      KeptHigh := HighValue;
    end else if Side < 0 then begin
      KeptLow := LowValue;
      KeptHigh := Min(HighValue, (TwiceCut - 1) div 2);
    end else begin
      KeptLow := TwiceCut div 2;
      KeptHigh := TwiceCut div 2;
    end;

    // With the first axis solved, start the second from where we stand.
    if not FirstSolved and (KeptLow = KeptHigh) then begin
      FirstSolved := True;
      BombLine := KeptLow;
      Vertical := not Vertical;
      LowValue := 0;
      HighValue := SecondSize - 1;
      Budget := TurnBudget;
    end else if Heading = 0 then begin
      LowValue := KeptLow;
      HighValue := KeptHigh;
    end else begin
      LowValue := KeptLow;
      HighValue := KeptHigh;
      Budget := Budget div 2;
    end;

    // Where we stand, along the axis and across it, and the axis's far wall.
    if Vertical then begin
      Along := Y;
      Across := X;
      Wall := Height - 1;
    end else begin
      Along := X;
      Across := Y;
      Wall := Width - 1;
    end;

    Span := HighValue - LowValue;

    // The simple rule. Candidates against a wall cannot be mirrored from far
    // away, so cut at a depth from which the next jump can halve them.
    if LowValue = 0 then begin
      Gap := Along;
    end else begin
      Gap := Wall - Along;
    end;

    if (Gap <= Span) and (Span <= 2) then begin
      Depth := Span - Gap;
    end else begin
      Depth := 2 * (Gap div 4);
    end;

    // With the whole axis open, go to its centre. Against a wall, go to that
    // depth. Otherwise mirror across the candidates, one short if that lets
    // SAME happen.
    if (Span = Wall) and (Wall <= 2) then begin
      Aim := Wall - Along;
    end else if (Span = Wall) and (2 * Along <= Wall) then begin
      Aim := (Wall + 1) div 2;
    end else if Span = Wall then begin
      Aim := Wall div 2;
    end else if LowValue = 0 then begin
      Aim := Depth;
    end else if HighValue = Wall then begin
      Aim := Wall - Depth;
    end else if LowValue + HighValue < 2 * Along then begin
      Aim := LowValue + HighValue - Along + Span mod 2;
    end else begin
      Aim := LowValue + HighValue - Along - Span mod 2;
    end;

    // Stay inside the building, and never jump in place.
    Clamped := Max(0, Min(Wall, Aim));

    if Clamped <> Along then begin
      Probe := Clamped;
    end else if 2 * Along < Wall then begin
      Probe := Along + 1;
    end else begin
      Probe := Along - 1;
    end;

    // The quarter turn. Any jump that keeps its distance to a point of the
    // bomb's line cuts that line there. Pick the point near the middle and, if
    // the budget allows, such that our two offsets from it differ.
    OffLine := Abs(Across - BombLine);
    Middle := (LowValue + HighValue) div 2;

    if (Along + Middle + OffLine) mod 2 <> 0 then begin
      Cut := Middle;
    end else if Middle < LowValue + Budget - 1 then begin
      Cut := Middle + 1;
    end else if Middle > HighValue - Budget + 1 then begin
      Cut := Middle - 1;
    end else begin
      Cut := Middle;
    end;

    OffCut := Abs(Along - Cut);

    // The end of the candidates nearer a wall, and the way in from it.
    if 2 * Cut < Wall then begin
      OuterEnd := LowValue;
      Inward := 1;
    end else begin
      OuterEnd := HighValue;
      Inward := -1;
    end;

    // A quarter turn swaps the two offsets. Land on the wall's side if that
    // fits.
    WallSide := Cut - Inward * OffLine;

    if (WallSide >= 0) and (WallSide <= Wall) then begin
      TurnAlong := WallSide;
    end else begin
      TurnAlong := Cut + Inward * OffLine;
    end;

    if 2 * BombLine < FirstSize then begin
      TurnAcross := BombLine + OffCut;
    end else begin
      TurnAcross := BombLine - OffCut;
    end;

    // A mirror jump makes the same cut. See which of the two fits the
    // building.
    FitsAlong := (TurnAlong >= 0) and (TurnAlong <= Wall);
    FitsAcross := (TurnAcross >= 0) and (TurnAcross < FirstSize);
    Mirror := 2 * Cut - Along;
    CanTurn := FitsAlong and FitsAcross and (TurnAlong <> Along);
    CanMirror := (OffCut > 0) and (Mirror >= 0) and (Mirror <= Wall);

    // If neither does, regroup on the bomb's line, two thirds of the way in.
    Regroup := OuterEnd + 2 * Inward * ((Span + 2) div 3);

    // With at most two candidates left, try them in turn.
    Landing := FirstSolved and (Span <= 1);

    // Choose the jump.
    if Landing then begin
      ToAlong := LowValue;
      ToAcross := BombLine;
      Cuts := False;
    end else if Budget = 0 then begin
      ToAlong := Probe;
      ToAcross := Across;
      Cuts := True;
    end else if CanTurn and ((OffLine < OffCut) or not CanMirror) then begin
      ToAlong := TurnAlong;
      ToAcross := TurnAcross;
      Cuts := True;
    end else if CanMirror then begin
      ToAlong := Mirror;
      ToAcross := Across;
      Cuts := True;
    end else begin
      ToAlong := Max(0, Min(Wall, Regroup));
      ToAcross := BombLine;
      Cuts := False;
    end;

    // Remember the cut, to read the next hint by.
    if Budget = 0 then begin
      TwiceCut := Along + Probe;
    end else begin
      TwiceCut := 2 * Cut;
    end;

    if not Cuts then begin
      Heading := 0;
    end else if ToAlong > Along then begin
      Heading := 1;
    end else begin
      Heading := -1;
    end;

    // Back to columns and rows.
    if Vertical then begin
      X := ToAcross;
      Y := ToAlong;
    end else begin
      X := ToAlong;
      Y := ToAcross;
    end;

    WriteLn(X, ' ', Y);
    Flush(Output);
  end;
end.

// Generated by knightgen; checksum 239cc3ea236b.
