#nullable enable
using System.Collections.Concurrent;
using System.Threading;

namespace Kgsim
{
    /// <summary>For a game loop that has no synchronization context, such as MonoGame's. Unity and
    /// Godot have their own.</summary>
    public sealed class FrameContext : SynchronizationContext
    {
        private readonly ConcurrentQueue<(SendOrPostCallback Call, object? State)> due =
            new ConcurrentQueue<(SendOrPostCallback, object?)>();

        /// <summary>Call it once, on the game's thread.</summary>
        public static FrameContext Install()
        {
            var context = new FrameContext();
            SetSynchronizationContext(context);
            return context;
        }

        public override void Post(SendOrPostCallback d, object? state) => due.Enqueue((d, state));

        /// <summary>Run what has been answered since the last frame.</summary>
        public void Update()
        {
            for (var left = due.Count; left > 0 && due.TryDequeue(out var next); left--) next.Call(next.State);
        }
    }
}
