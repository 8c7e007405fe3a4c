#nullable enable
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.ComponentModel;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace Kgsim
{
    /// <summary>Keeps one `kgsim serve` running, which ends when this process does.</summary>
    internal sealed class Launcher : IDisposable
    {
        private const string Hint = "Give kgsim's full path as `program`, since a game may not have your shell's PATH.";

        private readonly string program;
        private readonly string[] flags;
        private readonly Action<string> onProgress;
        private readonly object turn = new object();
        private IChild? child;
        private Task<(string, string)>? ready;
        private bool isClosed;

        public Launcher(string program, IEnumerable<string> flags, Action<string> onProgress) =>
            (this.program, this.flags, this.onProgress) = (program, flags.ToArray(), onProgress);

        public Task<(string Url, string Token)> Locate()
        {
            lock (turn)
            {
                if (isClosed) throw new OperationCanceledException();
                if (child == null || child.Ended.IsCompleted) ready = Launch();
                return ready!;
            }
        }

        /// <summary>Every call is committed already, so nothing is lost.</summary>
        public void Dispose()
        {
            lock (turn)
            {
                isClosed = true;
                child?.Kill();
            }
        }

        private async Task<(string, string)> Launch()
        {
            var said = new ConcurrentQueue<string>();
            var address = new TaskCompletionSource<string>(TaskCreationOptions.RunContinuationsAsynchronously);
            Start(line =>
            {
                if (line.StartsWith("{\"url\"", StringComparison.Ordinal) && address.TrySetResult(line)) return;
                if (!address.Task.IsCompleted) said.Enqueue(line);
                onProgress(line);
            });
            await Task.WhenAny(address.Task, child!.Ended);
            if (isClosed) throw new OperationCanceledException();
            if (!address.Task.IsCompleted) throw new KgsimException("no_service", $"{program} did not start. {string.Join(" ", said)} {Hint}");
            var fields = Json.Fields(Json.Parse(Encoding.UTF8.GetBytes(await address.Task)));
            return ((string)fields["url"]!, (string)fields["token"]!);
        }

        private void Start(Action<string> onLine)
        {
            try
            {
#if ENABLE_IL2CPP && !UNITY_EDITOR
                child = NativeChild.Start(program, Arguments(NativeChild.OwnId), onLine);
#else
                child = Child.Start(program, Arguments(Child.OwnId), onLine);
#endif
            }
            catch (Win32Exception error)
            {
                throw new KgsimException("no_service", $"{program} did not start: {error.Message}. {Hint}", error);
            }
        }

        private IEnumerable<string> Arguments(int parent) =>
            new[] { "serve", "--port", "0", "--parent", Json.Text(parent) }.Concat(flags);
    }
}
