#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Ink.Runtime;
using InkObject = Ink.Runtime.Object;

/// <summary>Runs an Ink story on a dialogue. Make one for each story. Ink cannot wait in a call, so
/// the story is paused after one.</summary>
public sealed class KgsimInk
{
    private const string Prefix = "kgsim_";
    private static readonly Regex SpeakerTag = new Regex(@"^\s*npc\s*:\s*(\S.*?)\s*$");

    private readonly Kgsim.Dialogue dialogue;
    private readonly Story story;

    // The tops of the included files, which Ink runs as the story starts, each with a newline.
    private readonly List<InkObject> included;

    // The speaker of the latest tag in each knot.
    private readonly Dictionary<string, string> speakers = new Dictionary<string, string>();
    private string? latest;
    private int conversation;

    // A call that must wait for its speaker.
    private Func<object?>? waiting;

    public KgsimInk(Kgsim.Dialogue dialogue, Story story)
    {
        (this.dialogue, this.story) = (dialogue, story);
        var top = Opening(story.mainContentContainer);
        included = top.GetRange(0, top.FindLastIndex(item => item is StringValue { isNewline: true }) + 1);
        var prefix = story.HasFunction($"{Prefix}knows") ? Prefix : "";
        dialogue.BindInk((name, call) => story.BindExternalFunctionGeneral(
            prefix + name, given => Call(() => call(given)), lookaheadSafe: dialogue.Functions.ContainsKey(name)));
    }

    /// <summary>In place of `story.Continue()`. It gives the next line, settles after each command in
    /// it, and turns to each speaker that a tag names.</summary>
    public async Task<string> Continue()
    {
        CatchUp();
        do
        {
            if (waiting == null) await dialogue.ContinueInk(story.ContinueAsync, () => waiting != null || story.asyncContinueComplete);
            if (Speaker() is string npc) await dialogue.TurnTo(npc);
            if (waiting == null) continue;
            // In the place of the empty text that the call gave.
            story.state.evaluationStack[^1] = Value.Create(waiting() ?? "");
            waiting = null;
            await dialogue.Settle();
        }
        while (!story.asyncContinueComplete);
        return story.currentText;
    }

    private object? Call(Func<object?> call)
    {
        CatchUp();
        if (Speaker() is not string npc || dialogue.IsSpeaking(npc)) return call();
        if (story.asyncContinueComplete)
        {
            throw new InvalidOperationException($"'{npc}' is not speaking. Run the story with KgsimInk.Continue, which follows a change of speaker.");
        }
        waiting = call;
        Kgsim.Dialogue.PauseInk();
        return "";
    }

    /// <summary>Forget an earlier conversation. One that begins within a knot has the game's speaker.</summary>
    private void CatchUp()
    {
        if (conversation == dialogue.Conversation) return;
        (conversation, latest, waiting) = (dialogue.Conversation, null, null);
        speakers.Clear();
        var knot = KnotOf(story.state.currentPointer.path);
        if (dialogue.HasSpeaker && AtTheTopOf(knot) != null) speakers[knot] = dialogue.Snapshot.Speaker;
    }

    /// <summary>By the innermost running knot that has a tag, or else by the latest tag.</summary>
    private string? Speaker()
    {
        foreach (var (npc, tag) in SpeakersIn(story.state.outputStream))
        {
            if (!included.Contains(tag)) speakers[KnotOf(tag.path)] = latest = npc;
        }
        foreach (var frame in Enumerable.Reverse(story.state.callStack.elements))
        {
            var knot = KnotOf(frame.currentPointer.path);
            if ((speakers.GetValueOrDefault(knot) ?? AtTheTopOf(knot)) is string npc) return latest = npc;
        }
        return latest;
    }

    /// <summary>The speaker there, for a knot that is entered further down.</summary>
    private string? AtTheTopOf(string knot) =>
        story.KnotContainerWithName(knot) is { } container ? SpeakersIn(Opening(container)).LastOrDefault().Npc : null;

    private static string KnotOf(Ink.Runtime.Path? path) => (path?.ToString() ?? "").Split('.')[0];

    private static bool? OpensATag(InkObject item) => (item as ControlCommand)?.commandType switch
    {
        ControlCommand.CommandType.BeginTag => true,
        ControlCommand.CommandType.EndTag => false,
        _ => null,
    };

    /// <summary>The tags and newlines before all else.</summary>
    private static List<InkObject> Opening(Container container)
    {
        if (container.content.FirstOrDefault() is Container inner) return Opening(inner);
        var isInTag = false;
        return container.content.TakeWhile(item =>
        {
            isInTag = OpensATag(item) ?? isInTag;
            return isInTag || OpensATag(item) == false || item is StringValue { isNewline: true };
        }).ToList();
    }

    /// <summary>Ink's own lists of tags do not say where each stands.</summary>
    private static IEnumerable<(string Npc, InkObject Tag)> SpeakersIn(IEnumerable<InkObject> content)
    {
        var (tag, text) = ((InkObject?)null, "");
        foreach (var item in content)
        {
            if (OpensATag(item) == true) (tag, text) = (item, "");
            text += (item as StringValue)?.value;
            if (OpensATag(item) == false && SpeakerTag.Match(text) is { Success: true } found) yield return (found.Groups[1].Value, tag!);
        }
    }
}
