#nullable enable
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;
using Kgsim.Records;

namespace Kgsim
{
    /// <summary>Sends a request until it is answered, away from the caller's thread.</summary>
    internal sealed class Connection : IDisposable
    {
        private const int FirstPauseMs = 100, LongestPauseMs = 2000, MostConnections = 64;

        // Patience is for a service that has been there. Until one has answered, these hold.
        private static readonly TimeSpan PingPatience = TimeSpan.FromSeconds(2), PingTimeout = TimeSpan.FromSeconds(3);

        private readonly HttpClient http = new HttpClient { Timeout = Timeout.InfiniteTimeSpan };
        private readonly CancellationTokenSource closing = new CancellationTokenSource();
        private readonly Func<Task<(string Url, string Token)>> locate;
        private readonly Dictionary<string, Task> latest = new Dictionary<string, Task>(StringComparer.OrdinalIgnoreCase);
        private volatile bool hasAnswered;

        /// <param name="locate">Asked before each try, and may start the service again.</param>
        public Connection(Func<Task<(string Url, string Token)>> locate) => this.locate = locate;

        public TimeSpan Patience { get; set; } = TimeSpan.FromMinutes(2);

        /// <summary>The world that this game last made or loaded under each name.</summary>
        public ConcurrentDictionary<string, Status> Made { get; } = new ConcurrentDictionary<string, Status>();

        public void Dispose()
        {
            closing.Cancel();
            http.Dispose();
        }

        /// <summary>Calls for one name go one at a time, so that no retry or load can overtake another call.</summary>
        public Task<T> InTurn<T>(string name, Func<Task<T>> call)
        {
            lock (latest)
            {
                var before = latest.GetValueOrDefault(name, Task.CompletedTask);
                var answer = before.ContinueWith(_ => call(), TaskScheduler.Default).Unwrap();
                latest[name] = answer;
                return answer;
            }
        }

        /// <param name="read">Is given parsed JSON, or the bytes of a save.</param>
        public Task<T> Send<T>(Request request, Func<object?, T> read, CancellationToken cancel = default) =>
            Task.Run(async () =>
            {
                using var either = CancellationTokenSource.CreateLinkedTokenSource(cancel, closing.Token);
                if (!hasAnswered) await Ping(either.Token);
                return read(await Persist(() => Try(request, Timeout.InfiniteTimeSpan, either.Token), Patience, either.Token));
            });

        public Task Ping() => Task.Run(() => Ping(closing.Token));

        private async Task Ping(CancellationToken cancel)
        {
            var patience = Patience < PingPatience ? Patience : PingPatience;
            await Persist(() => Try(new Request("GET", "/v1/ping"), PingTimeout, cancel), patience, cancel);
            hasAnswered = true;
        }

        private static async Task<object?> Persist(Func<Task<(int, object?)>> attempt, TimeSpan patience, CancellationToken cancel)
        {
            DateTime? deadline = null;
            for (var pause = FirstPauseMs; ; pause = Math.Min(pause * 2, LongestPauseMs))
            {
                var (status, answer) = await attempt();
                if (status < 300) return answer;
                deadline ??= DateTime.UtcNow + patience;
                if (status < 502 || DateTime.UtcNow >= deadline)
                {
                    throw answer as KgsimException ?? new KgsimException(new Failure(Json.Fields(answer)));
                }
                await Task.Delay(pause, cancel);
            }
        }

        private async Task<(int Status, object? Answer)> Try(Request given, TimeSpan timeout, CancellationToken cancel)
        {
            cancel.ThrowIfCancellationRequested();
            var (url, token) = await locate();
            // Unity allows two, which two Follow loops would hold. It has no setting for one HttpClient.
            ServicePointManager.FindServicePoint(new Uri(url)).ConnectionLimit = MostConnections;
            using var request = given.To(url, token);
            using var timed = CancellationTokenSource.CreateLinkedTokenSource(cancel);
            timed.CancelAfter(timeout);
            try
            {
                using var response = await http.SendAsync(request, timed.Token);
                var bytes = await response.Content.ReadAsByteArrayAsync();
                return response.Content.Headers.ContentType?.MediaType switch
                {
                    "application/json" when Json.Parse(bytes) is var json
                        && (response.IsSuccessStatusCode || IsFailure(json)) => ((int)response.StatusCode, json),
                    "application/octet-stream" => ((int)response.StatusCode, bytes),
                    _ => throw new HttpRequestException("Another program has answered."),
                };
            }
            catch (Exception error) when (error is HttpRequestException or IOException
                || (error is OperationCanceledException && !cancel.IsCancellationRequested))
            {
                return (503, new KgsimException("no_service", $"No kgsim service answers at {url}. Check that it runs.", error));
            }
        }

        private static bool IsFailure(object? json) => json is IReadOnlyDictionary<string, object?> fields && fields.ContainsKey("problems");
    }
}
