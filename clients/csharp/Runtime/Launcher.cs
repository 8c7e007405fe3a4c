#nullable enable
using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace Kgsim
{
    /// <summary>Keeps one `kgsim serve` running, which ends when this process does.</summary>
    internal sealed class Launcher : IDisposable
    {
        private readonly ProcessStartInfo command;
        private readonly Action<string>? onProgress;
        private readonly object turn = new object();
        private Process? process;
        private Task<(string, string)>? ready;
        private bool isClosed;

        public Launcher(string program, IEnumerable<string> flags, Action<string>? onProgress)
        {
            this.onProgress = onProgress;
            command = new ProcessStartInfo(program)
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
            };
            var own = new[] { "serve", "--port", "0", "--parent", Json.Text(Process.GetCurrentProcess().Id) };
            foreach (var word in own.Concat(flags)) command.ArgumentList.Add(word);
        }

        public Task<(string Url, string Token)> Locate()
        {
            lock (turn)
            {
                if (isClosed) throw new OperationCanceledException();
                if (process is null or { HasExited: true })
                {
                    process = Start();
                    ready = AwaitReady(process);
                }
                return ready!;
            }
        }

        /// <summary>Every call is committed already, so nothing is lost.</summary>
        public void Dispose()
        {
            lock (turn)
            {
                isClosed = true;
                if (process is { HasExited: false }) process.Kill();
            }
        }

        private Process Start()
        {
            try
            {
                return Process.Start(command);
            }
            catch (Win32Exception error)
            {
                const string Hint = "Install kgsim so that it is on the PATH, or give its path as `program`.";
                throw new KgsimException("no_service", $"{command.FileName} did not start: {error.Message}. {Hint}", error);
            }
        }

        private async Task<(string, string)> AwaitReady(Process started)
        {
            var said = new StringBuilder();
            var isReady = false;
            started.ErrorDataReceived += (_, line) =>
            {
                if (line.Data == null) return;
                if (!isReady) said.AppendLine(line.Data);
                onProgress?.Invoke(line.Data);
            };
            started.BeginErrorReadLine();
            if (await started.StandardOutput.ReadLineAsync() is string first)
            {
                isReady = true;
                var address = Json.Fields(Json.Parse(Encoding.UTF8.GetBytes(first)));
                return ((string)address["url"]!, (string)address["token"]!);
            }
            started.WaitForExit();
            throw new KgsimException("no_service", $"{command.FileName} did not start. {said}");
        }
    }
}
