using static Rulebook.Tests.Tables;

namespace Rulebook.Tests;

/// <summary>A host's own abilities, and guest mode.</summary>
public static class HostTests
{
    public static void A_hosts_mastery_triggers_asks_and_resolves_in_stages()
    {
        var (table, _, theirs) = Seated();
        var definition = new Definition
        {
            Name = "Rising Heat",
            ClassName = Names.Mage,
            Type = Names.Spell,
        };
        table.Define(definition);
        table.AddAbility(new()
        {
            Kind = AbilityKind.Triggered,
            Mastery = "Rising Heat",
            Event = EventKind.EndPhase,
            Subject = Who.You,
            Label = "Scorch",
        });
        Equal(definition, table.FindDefinition("rising heat"));
        Equal((null, null), (table.FindDefinition("Scorch"), table.FindDefinition("Unheard")));
        Equal(Status.IllegalAction, table.CheckDeckCard(DeckPart.Main, "Rising Heat")?.Status);
        Equal(null, table.CheckDeckCard(DeckPart.Main, "Wisp"));
        table.Do(new() { Kind = EventKind.GainMastery, Player = 1, Mastery = "Rising Heat" });
        Equal("Scorch", table.GetAbility(table.GetMasteryAbilities(1).Single()).Label);

        table.Act(new() { Kind = EventKind.EndPhase });
        foreach (var stop in table.Stops())
        {
            if (stop.Kind == StopKind.Decision)
            {
                table.Answer(stop.Player, 3);
            }
            else if (stop.Stage == 0)
            {
                Equal(
                    (EventKind.EndPhase, stop.Event),
                    (stop.Event!.Kind, table.GetTriggeringEvent(stop.Entry)));
                table.SetEntryAmount(10);
                table.Ask(new()
                {
                    Kind = DecisionKind.Numbers,
                    Player = stop.Player,
                    Options = [1, 2, 3],
                    Label = "How much?",
                });
            }
            else
            {
                table.Act(new()
                {
                    Kind = EventKind.Damage,
                    Card = theirs,
                    Amount = table.GetEntry(stop.Entry).Amount + table.LastAnswer[0].Number,
                });
                table.EndResolution();
            }
        }
        Equal(13, table.GetCard(theirs).Damage);
    }

    public static void A_host_confirms_targets_and_replaces()
    {
        var (table, mine, theirs) = Seated();
        var flags = AbilityFlags.Conditional | AbilityFlags.Targeted;
        table.AddAbility(new()
        {
            Kind = AbilityKind.Triggered,
            Holder = mine,
            Event = EventKind.EndPhase,
            Flags = flags,
        });
        table.AddAbility(new()
        {
            Kind = AbilityKind.AskHost,
            Holder = theirs,
            Event = EventKind.Damage,
        });
        table.Act(new() { Kind = EventKind.EndPhase });

        Equal(StopKind.Confirm, table.Step().Kind);
        using var vetoed = table.Clone();
        vetoed.Confirm(false);
        Equal(StopKind.Idle, vetoed.Step().Kind);
        table.Confirm(true);
        Equal(StopKind.Target, table.Step().Kind);
        table.SetTarget(theirs);
        table.Act(new()
        {
            Kind = EventKind.Damage,
            Card = table.GetEntry(table.Step().Entry).Target,
            Amount = 5,
        });
        table.EndResolution();

        var action = table.Step().Event!;
        using var unchanged = table.Clone();
        unchanged.Reply();
        table.Reply(action with { Amount = 1 });
        Lists("", table.Stops().Concat(unchanged.Stops()));
        Equal((1, 5), (table.GetCard(theirs).Damage, unchanged.GetCard(theirs).Damage));
    }

    public static void The_stack_is_checked_pushed_and_dropped()
    {
        var (table, _, _) = Seated(flags: TableFlags.None);
        var (card, ally) = (table.Ally(1, Zone.Hand), table.Ally(2));
        var entry = new Entry
        {
            Kind = EntryKind.Card,
            Source = card,
            LeastTargets = 1,
            MostTargets = 1,
            TargetType = Names.Ally,
        };
        Same([ally], table.GetLegalTargets(entry));
        Equal(null, table.CheckPush(entry));
        Equal(Status.IllegalAction, table.CheckPush(entry with { TargetType = "Unheard" })?.Status);

        var id = table.Push(entry with { Target = ally });
        Same([id], table.GetStack());
        Same([ally], table.GetTargets(id));
        Mentions("Wisp", table.Describe(id));
        Equal(Choice.Pass, table.Step().Decision!.Options.Single());
        table.DropEntry(id);
        Lists("", table.GetStack());
    }

    public static void Stats_and_keywords_follow_effects()
    {
        var (table, _, _) = Seated(flags: TableFlags.AutoPass);
        var ally = table.Ally(1);
        table.BeginResolution(new() { Controller = 1, Label = "Rally" });
        table.AddAbility(new()
        {
            Kind = AbilityKind.Change,
            Controller = 1,
            Card = ally,
            Stats = Stat.Power | Stat.Life,
            Amount = 2,
            Duration = Until.EndOfTurn,
        });
        var retort = table.AddAbility(new()
        {
            Kind = AbilityKind.Static,
            Holder = ally,
            Label = "Retort",
            Amount = 2,
        });
        table.EndResolution();
        Equal(StopKind.Idle, table.Step().Kind);

        Equal((4, 5), (table.GetStats(ally).Power, table.GetStats(ally).Life));
        Equal((true, 2), (table.HasKeyword(ally, "Retort", out int amount), amount));
        That(!table.HasKeyword(ally, "Never Heard Of"));
        Same([retort], table.GetAbilities(ally));
        table.Do(new() { Kind = EventKind.EndTurn });
        Equal(2, table.GetStats(ally).Power);
    }

    public static void A_guest_reports_takes_triggers_and_serves_requests()
    {
        var (table, mine, theirs) = Seated(
            "Ciel, Loyal Valet", Names.ServilePossessions, TableFlags.Guest);
        for (int omen = 0; omen < 5; omen++)
            table.CountersOn(table.Ally(1, Zone.Banishment))[Names.Omen] = 1;
        Equal((5, 5), (table.CountOmens(1), table.GetOmens(1).Count));
        Same(table.GetOmens(1), table.GetOmens(1, Names.Ally));
        Lists("", table.GetOmens(1, "Never Heard Of"));

        table.Report(new() { Kind = EventKind.Attack, Card = mine, Target = theirs });
        Equal(StopKind.Idle, table.Step().Kind);
        var waiting = table.GetWaiting();
        Same(waiting, table.TakeTriggers());
        table.Resolve(waiting.Single());
        var request = table.Step();
        Equal(
            (StopKind.Request, EventKind.Draw, 1, Zone.Memory),
            (request.Kind, request.Event!.Kind, request.Event.Amount, request.Event.To.Zone));
        table.Reply();
        Lists("", table.Stops());
        Equal(
            (mine, 3, theirs),
            (table.Attack!.Attacker, table.Attack.Bonus, table.GetDefenders().Single()));
    }
}
