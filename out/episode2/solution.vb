' Shadows of the Knight, Episode 2: find one coordinate, then the other.
'
' A jump cuts the building halfway between its two ends. WARMER keeps the
' side jumped towards, COLDER the other side, and SAME the cut itself.
' Each jump is aimed so that its cut halves the candidates on the axis
' being searched.

Imports System

Module Player
    Sub Main()
        Dim fields As String() = Console.ReadLine().Split(" "c)
        Dim width As Integer = Integer.Parse(fields(0))
        Dim height As Integer = Integer.Parse(fields(1))
        Console.ReadLine() ' jumps: not needed
        fields = Console.ReadLine().Split(" "c)
        Dim x As Integer = Integer.Parse(fields(0))
        Dim y As Integer = Integer.Parse(fields(1))

        ' Search the longer axis first.
        Dim vertical As Boolean = height > width AndAlso width > 1

        Dim firstSize, secondSize As Integer
        If vertical Then
            firstSize = height
            secondSize = width
        Else
            firstSize = width
            secondSize = height
        End If

        ' Find the largest power of two that fits in the second axis.
        Dim coarsePower As Integer
        If secondSize >= 2048 Then
            coarsePower = 2048
        ElseIf secondSize >= 256 Then
            coarsePower = 256
        ElseIf secondSize >= 32 Then
            coarsePower = 32
        Else
            coarsePower = 4
        End If

        Dim power As Integer
        If secondSize >= 4 * coarsePower Then
            power = 4 * coarsePower
        ElseIf secondSize >= 2 * coarsePower Then
            power = 2 * coarsePower
        Else
            power = coarsePower
        End If

        ' Well above that power, a wall would cost the simple rule a jump, so the
        ' second axis is searched with quarter turns. They need a second row or
        ' column.
        Dim turnBudget As Integer
        If 3 * secondSize > 4 * power + 2 AndAlso firstSize > 1 Then
            turnBudget = power
        Else
            turnBudget = 0
        End If

        ' The candidates on the axis being searched, ends included.
        Dim low As Integer = 0
        Dim high As Integer = firstSize - 1

        ' The last jump: twice the place of its cut, and its direction along the
        ' axis, which is 0 if it made no cut.
        Dim twiceCut As Integer = 0
        Dim heading As Integer = 0

        ' Once the first axis is solved, the row or column that holds the bomb.
        Dim firstSolved As Boolean = False
        Dim bombLine As Integer = 0

        ' With quarter turns, a cut leaves fewer candidates than this on each
        ' side.
        Dim budget As Integer = 0

        ' Whether the last jump tried a candidate itself.
        Dim landing As Boolean = False

        Do
            Dim hint As String = Console.ReadLine()
            If hint Is Nothing Then Exit Do

            ' Which side of the last cut is the bomb on?
            Dim side As Integer
            If hint = "WARMER" Then
                side = heading
            ElseIf hint = "COLDER" Then
                side = -heading
            Else
                side = 0
            End If

            ' Keep the candidates on that side.
            Dim keptLow, keptHigh As Integer
            If landing Then
                keptLow = high
                keptHigh = high
            ElseIf heading = 0 Then
                keptLow = low
                keptHigh = high
            ElseIf side > 0 Then
                keptLow = Math.Max(low, twiceCut \ 2 + 1)
                keptHigh = high
            ElseIf side < 0 Then
                keptLow = low
                keptHigh = Math.Min(high, (twiceCut - 1) \ 2)
            Else
                keptLow = twiceCut \ 2
                keptHigh = twiceCut \ 2
            End If

            ' With the first axis solved, start the second from where we stand.
            If Not firstSolved AndAlso keptLow = keptHigh Then
                firstSolved = True
                bombLine = keptLow
                vertical = Not vertical
                low = 0
                high = secondSize - 1
                budget = turnBudget
            ElseIf heading = 0 Then
                low = keptLow
                high = keptHigh
            Else
                low = keptLow
                high = keptHigh
                budget \= 2
            End If

            ' Where we stand, along the axis and across it, and the axis's far wall.
            Dim along, across, wall As Integer
            If vertical Then
                along = y
                across = x
                wall = height - 1
            Else
                along = x
                across = y
                wall = width - 1
            End If

            Dim span As Integer = high - low

            ' The simple rule. Candidates against a wall cannot be mirrored from far
            ' away, so cut at a depth from which the next jump can halve them.
            Dim gap As Integer
            If low = 0 Then
                gap = along
            Else
                gap = wall - along
            End If

            Dim depth As Integer
            If gap <= span AndAlso span <= 2 Then
                depth = span - gap
            Else
                depth = 2 * (gap \ 4)
            End If

            ' With the whole axis open, go to its centre. Against a wall, go to that
            ' depth. Otherwise mirror across the candidates, one short if that lets
            ' SAME happen.
            Dim aim As Integer
            If span = wall AndAlso wall <= 2 Then
                aim = wall - along
            ElseIf span = wall AndAlso 2 * along <= wall Then
                aim = (wall + 1) \ 2
            ElseIf span = wall Then
                aim = wall \ 2
            ElseIf low = 0 Then
                aim = depth
            ElseIf high = wall Then
                aim = wall - depth
            ElseIf low + high < 2 * along Then
                aim = low + high - along + span Mod 2
            Else
                aim = low + high - along - span Mod 2
            End If

            ' Stay inside the building, and never jump in place.
            Dim clamped As Integer = Math.Max(0, Math.Min(wall, aim))

            Dim probe As Integer
            If clamped <> along Then
                probe = clamped
            ElseIf 2 * along < wall Then
                probe = along + 1
            Else
                probe = along - 1
            End If

            ' The quarter turn. Any jump that keeps its distance to a point of the
            ' bomb's line cuts that line there. Pick the point near the middle and, if
            ' the budget allows, such that our two offsets from it differ.
            Dim offLine As Integer = Math.Abs(across - bombLine)
            Dim middle As Integer = (low + high) \ 2

            Dim cut As Integer
            If (along + middle + offLine) Mod 2 <> 0 Then
                cut = middle
            ElseIf middle < low + budget - 1 Then
                cut = middle + 1
            ElseIf middle > high - budget + 1 Then
                cut = middle - 1
            Else
                cut = middle
            End If

            Dim offCut As Integer = Math.Abs(along - cut)

            ' The end of the candidates nearer a wall, and the way in from it.
            Dim outerEnd, inward As Integer
            If 2 * cut < wall Then
                outerEnd = low
                inward = 1
            Else
                outerEnd = high
                inward = -1
            End If

            ' A quarter turn swaps the two offsets. Land on the wall's side if that
            ' fits.
            Dim wallSide As Integer = cut - inward * offLine

            Dim turnAlong As Integer
            If wallSide >= 0 AndAlso wallSide <= wall Then
                turnAlong = wallSide
            Else
                turnAlong = cut + inward * offLine
            End If

            Dim turnAcross As Integer
            If 2 * bombLine < firstSize Then
                turnAcross = bombLine + offCut
            Else
                turnAcross = bombLine - offCut
            End If

            ' A mirror jump makes the same cut. See which of the two fits the
            ' building.
            Dim fitsAlong As Boolean = turnAlong >= 0 AndAlso turnAlong <= wall
            Dim fitsAcross As Boolean = turnAcross >= 0 AndAlso turnAcross < firstSize
            Dim mirror As Integer = 2 * cut - along
            Dim canTurn As Boolean = fitsAlong AndAlso fitsAcross AndAlso turnAlong <> along
            Dim canMirror As Boolean = offCut > 0 AndAlso mirror >= 0 AndAlso mirror <= wall

            ' If neither does, regroup on the bomb's line, two thirds of the way in.
            Dim regroup As Integer = outerEnd + 2 * inward * ((span + 2) \ 3)

            ' With at most two candidates left, try them in turn.
            landing = firstSolved AndAlso span <= 1

            ' Choose the jump.
            Dim toAlong, toAcross As Integer
            Dim cuts As Boolean
            If landing Then
                toAlong = low
                toAcross = bombLine
                cuts = False
            ElseIf budget = 0 Then
                toAlong = probe
                toAcross = across
                cuts = True
            ElseIf canTurn AndAlso (offLine < offCut OrElse Not canMirror) Then
                toAlong = turnAlong
                toAcross = turnAcross
                cuts = True
            ElseIf canMirror Then
                toAlong = mirror
                toAcross = across
                cuts = True
            Else
                toAlong = Math.Max(0, Math.Min(wall, regroup))
                toAcross = bombLine
                cuts = False
            End If

            ' Remember the cut, to read the next hint by.
            If budget = 0 Then
                twiceCut = along + probe
            Else
                twiceCut = 2 * cut
            End If

            If Not cuts Then
                heading = 0
            ElseIf toAlong > along Then
                heading = 1
            Else
                heading = -1
            End If

            ' Back to columns and rows.
            If vertical Then
                x = toAcross
                y = toAlong
            Else
                x = toAlong
                y = toAcross
            End If

            Console.WriteLine($"{x} {y}")
        Loop
    End Sub
End Module

' Generated by knightgen; checksum 3c951c1bbc60.
