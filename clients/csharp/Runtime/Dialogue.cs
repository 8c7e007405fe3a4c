#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Kgsim.Records;

namespace Kgsim
{
    /// <summary>What an Ink or Yarn script can call. Its functions read one snapshot, and so never wait.</summary>
    public sealed class Dialogue
    {
        private readonly World world;
        private readonly List<Task> queued = new List<Task>();

        // What queued actions have passed on since the snapshot was taken.
        private readonly HashSet<string> told = new HashSet<string>(), heard = new HashSet<string>();
        private Snapshot? snapshot;

        public Dialogue(World world) => this.world = world;

        public Snapshot Snapshot => snapshot ?? throw new InvalidOperationException("Await Begin before the script runs.");

        /// <summary>By the names that scripts use.</summary>
        public IReadOnlyDictionary<string, Delegate> Functions => new Dictionary<string, Delegate>
        {
            ["knows"] = new Func<string, bool>(Knows),
            ["believes"] = new Func<string, string, string, bool>(Believes),
            ["told_by"] = new Func<string, string>(ToldBy),
            ["would_tell"] = new Func<string, bool>(WouldTell),
            ["wording"] = new Func<string, string>(Wording),
            ["listener_knows"] = new Func<string, bool>(ListenerKnows),
            ["trust"] = new Func<int>(Trust),
            ["stance"] = new Func<string>(Stance),
            ["name_of"] = new Func<string, string>(NameOf),
        };

        /// <summary>Each queues an action.</summary>
        public IReadOnlyDictionary<string, Action<string>> Commands => new Dictionary<string, Action<string>>
        {
            ["tell"] = Tell,
            ["hear"] = Hear,
            ["leverage"] = Leverage,
        };

        /// <param name="to">Who listens. Default: the player.</param>
        public async Task Begin(string npc, string? to = null)
        {
            snapshot = await world.Snapshot(npc, to);
            told.Clear();
            heard.Clear();
        }

        /// <summary>Wait for the queued actions, and read what came of them. Throws if one was refused.</summary>
        public async Task Settle()
        {
            var sent = new List<Task>();
            while (queued.Count > 0)
            {
                sent.AddRange(queued);
                queued.Clear();
                await Begin(Snapshot.Speaker, Snapshot.Listener); // which takes its turn after them
            }
            await Task.WhenAll(sent);
        }

        /// <summary>Bind all that kgsim.ink declares, once for each story, as in
        /// `BindInk((name, call) => story.BindExternalFunctionGeneral(name, call.Invoke, false))`.</summary>
        public void BindInk(Action<string, Func<object[], object?>> bind)
        {
            var all = Functions.Concat(Commands.Select(own => KeyValuePair.Create(own.Key, (Delegate)own.Value)));
            foreach (var (name, call) in all)
            {
                bind(name, given => call.DynamicInvoke(given.Select(own => (object)Json.Text(own)).ToArray()));
            }
        }

        public bool Knows(string claim) => Held(claim) != null || heard.Contains(claim);

        public bool Believes(string claim, string slot, string value) =>
            Held(claim) is { } held && held.Slots.GetValueOrDefault(slot) == value && !held.Suspected.Contains(slot);

        public string ToldBy(string claim) => Held(claim) is { } held ? held.ToldBy ?? "" : Knows(claim) ? Snapshot.Listener : "";

        public bool WouldTell(string claim) => Held(claim)?.WouldTell ?? false;

        public string Wording(string claim) => Held(claim)?.Wording ?? "";

        public bool ListenerKnows(string claim) => Snapshot.ListenerKnows.Contains(claim) || told.Contains(claim);

        public int Trust() => (int)Snapshot.Trust;

        public string Stance() => Snapshot.Stance;

        public string NameOf(string id) => Snapshot.Names.GetValueOrDefault(id, id);

        public void Tell(string claim)
        {
            if (Held(claim) is { } held) told.Add(held.Passes);
            queued.Add(world.DoTell(Snapshot.Speaker, Snapshot.Listener, claim));
        }

        public void Hear(string claim)
        {
            if (ListenerKnows(claim)) heard.Add(claim);
            queued.Add(world.DoTell(Snapshot.Listener, Snapshot.Speaker, claim));
        }

        public void Leverage(string verb) => queued.Add(verb switch
        {
            "bribe" => world.DoBribe(Snapshot.Speaker, player: Snapshot.Listener),
            "threaten" => world.DoThreaten(Snapshot.Speaker, player: Snapshot.Listener),
            "help" => world.DoHelp(Snapshot.Speaker, player: Snapshot.Listener),
            "betray" => world.DoBetray(Snapshot.Speaker, player: Snapshot.Listener),
            _ => throw new ArgumentException($"'{verb}' is not bribe, threaten, help or betray."),
        });

        private HeldClaim? Held(string claim) => Snapshot.Claims.GetValueOrDefault(claim);
    }
}
