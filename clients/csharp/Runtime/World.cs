#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Kgsim.Records;

namespace Kgsim
{
    /// <summary>One world. Its calls are sent one at a time, so that no retry can overtake a later call.</summary>
    public sealed partial class World
    {
        private const int WaitSeconds = 25;

        private readonly Connection connection;
        private readonly object turn = new object();
        private Task latest = Task.CompletedTask;

        internal World(Connection connection, Status status)
        {
            this.connection = connection;
            Name = status.World;
            Cursor = status.Cursor;
        }

        public string Name { get; }

        /// <summary>Where <see cref="Follow"/> has got to.</summary>
        public string Cursor { get; set; }

        /// <summary>The whole world, for <see cref="Service.Load"/>.</summary>
        public Task<byte[]> Save() => Send("GET", "save", false, bytes => (byte[])bytes!);

        /// <summary>Give each log entry and move after the cursor to `onEntry`, once, until this is
        /// cancelled or the service is disposed of.</summary>
        /// <param name="onReplaced">Called when a save has taken the world's place.</param>
        public async Task Follow(
            Action<LogEntry> onEntry, IEnumerable<string>? kinds = null, Action? onReplaced = null, CancellationToken cancel = default)
        {
            while (true)
            {
                var request = Connection.Encode(
                    "GET", $"{PathOf(Name)}/changes", ("after", Cursor), ("wait", WaitSeconds), ("kinds", kinds));
                try
                {
                    var changes = await connection.Request("GET", request, json => new Changes(Json.Fields(json)), cancel);
                    Cursor = changes.Cursor;
                    foreach (var entry in changes.Entries) onEntry(entry);
                }
                catch (KgsimException error) when (error.Code == "stale_cursor")
                {
                    Cursor = (await Status()).Cursor;
                    onReplaced?.Invoke();
                }
                catch (OperationCanceledException)
                {
                    return;
                }
            }
        }

        internal static string PathOf(string name) => $"/v1/worlds/{Uri.EscapeDataString(name)}";

        private Task<T> Send<T>(
            string method, string path, bool takesKey, Func<object?, T> read, params (string Name, object? Value)[] given)
        {
            var keyed = given.Select(own => takesKey && own is ("key", null) ? ("key", Guid.NewGuid().ToString()) : own);
            var request = Connection.Encode(method, $"{PathOf(Name)}/{path}", keyed.ToArray());
            lock (turn)
            {
                var answer = latest.ContinueWith(_ => connection.Request(method, request, read), TaskScheduler.Default).Unwrap();
                latest = answer;
                return answer;
            }
        }
    }
}
