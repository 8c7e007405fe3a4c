#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Threading;
using System.Threading.Tasks;
using Kgsim.Records;

namespace Kgsim
{
    /// <summary>Sends a request until it is answered, away from the caller's thread.</summary>
    internal sealed class Connection : IDisposable
    {
        private const int FirstPauseMs = 100, LongestPauseMs = 2000;

        // Patience is for a service that has been there. Until one has answered, these hold.
        private static readonly TimeSpan PingPatience = TimeSpan.FromSeconds(2), PingTimeout = TimeSpan.FromSeconds(3);

        private readonly HttpClient http = new HttpClient { Timeout = Timeout.InfiniteTimeSpan };
        private readonly CancellationTokenSource closing = new CancellationTokenSource();
        private readonly Func<Task<(string Url, string Token)>> locate;
        private volatile bool hasAnswered;

        /// <param name="locate">Asked before each try, and may start the service again.</param>
        public Connection(Func<Task<(string Url, string Token)>> locate) => this.locate = locate;

        public TimeSpan Patience { get; set; } = TimeSpan.FromMinutes(2);

        public void Dispose()
        {
            closing.Cancel();
            http.Dispose();
        }

        /// <summary>The path with its query, and any body. Later changes to the arguments have no effect.</summary>
        public static (string Target, byte[]? Body) Encode(string method, string path, params (string Name, object? Value)[] given)
        {
            var present = given.Where(pair => pair.Value != null).ToDictionary(pair => pair.Name, pair => pair.Value!);
            if (method == "POST") return (path, Json.Write(present));
            var pairs =
                from pair in present
                from item in pair.Value as IEnumerable<object> ?? new[] { pair.Value }
                select $"{pair.Key}={Uri.EscapeDataString(Json.Text(item))}";
            return ($"{path}?{string.Join("&", pairs)}", null);
        }

        /// <param name="read">Is given parsed JSON, or the bytes of a save.</param>
        public Task<T> Request<T>(
            string method, (string Target, byte[]? Body) request, Func<object?, T> read, CancellationToken cancel = default) =>
            Task.Run(async () =>
            {
                using var either = CancellationTokenSource.CreateLinkedTokenSource(cancel, closing.Token);
                if (!hasAnswered) await Ping(either.Token);
                return read(await Persist(() => Try(method, request, Timeout.InfiniteTimeSpan, either.Token), Patience, either.Token));
            });

        public Task Ping() => Task.Run(() => Ping(closing.Token));

        private async Task Ping(CancellationToken cancel)
        {
            var patience = Patience < PingPatience ? Patience : PingPatience;
            await Persist(() => Try("GET", ("/v1/ping", null), PingTimeout, cancel), patience, cancel);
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

        private async Task<(int Status, object? Answer)> Try(
            string method, (string Target, byte[]? Body) given, TimeSpan timeout, CancellationToken cancel)
        {
            cancel.ThrowIfCancellationRequested();
            var (url, token) = await locate();
            using var request = new HttpRequestMessage(new HttpMethod(method), url.TrimEnd('/') + given.Target);
            request.Headers.Authorization = new AuthenticationHeaderValue("Bearer", token);
            request.Content = given.Body == null ? null : new ByteArrayContent(given.Body);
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
