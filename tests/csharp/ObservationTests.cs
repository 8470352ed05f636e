namespace Rulebook.Tests;

public static class ObservationTests
{
    private static Duel Started() => new(
        DeckList.Shipped("ciel-starter"), DeckList.Shipped("merlin-starter"), 1, firstPlayer: 1);

    public static void An_observation_has_the_legal_moves_and_no_more_than_the_view()
    {
        using var duel = Started();
        DuelObservation seen = new(), ofView = new();
        for (var random = new SeededRandom(1); duel.Info.Moves < 60;)
        {
            using var view = duel.View(duel.Turn);
            Same(ofView.Observe(view, duel.Turn).Numbers, seen.Observe(duel, duel.Turn).Numbers);
            Equal(duel.LegalMoveCount, seen[StateColumn.Moves]);
            int row = random.Next(duel.LegalMoveCount);
            Equal((int)duel.Preview(duel.GetLegalMove(row)).Kind, seen[row, MoveColumn.Kind]);
            duel.Play(duel.GetLegalMove(row));
        }
    }

    public static void An_observation_names_cards_and_refuses_too_few_rows()
    {
        using var duel = Started();
        var seen = new DuelObservation().Observe(duel, Viewer.Spectator);
        int champion = seen[1, PlayerColumn.Champion];
        Equal((int)ItemKind.Card, seen[champion, ItemColumn.Kind]);
        Equal(-1, seen[champion, ItemColumn.Side]);
        Equal(DuelObservation.NameCode("Spirit of Water"), seen[champion, ItemColumn.Name]);
        var refusal = Throws<RulebookException>(() => new DuelObservation(2).Observe(duel, 1));
        Equal("too-many-items", refusal.Fault.Reason);
        Throws<ArgumentException>(() => seen.Observe(duel, Viewer.Referee));
        Throws<ArgumentOutOfRangeException>(() => _ = seen[2, PlayerColumn.Deck]);
    }
}
