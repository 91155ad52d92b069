#include "core/base/path.h"
#include "core/base/secrets.h"
#include "core/case/blocks/blocks.h"
#include "tests/support/log_lines.h"
#include "tests/support/program.h"

namespace faultline {
namespace {

TEST(Secrets, AreMaskedInTheirUsualForms)
{
    for (const std::string line :
         {"serve --api-key MADEUP123456 --port 80",
          "argv: ['--hf-token', 'MADEUP123456']",
          R"({"env": "{\"HF_TOKEN\": \"MADEUP123456\"}"})",
          "api_keys=['MADEUP123456', 'MADEUP654321']",
          "Authorization: Basic MADEUP123456",
          "Cookie: session=MADEUP123456",
          "git clone https://li:MADEUP123456@example.org/a",
          "GET /a?X-Amz-Signature=MADEUP123456&b=1",
          "obsutil config -i=MADEUP123456 -k=MADEUP654321",
          "export OBS_SK=MADEUP123456",
          "  wandb_api_key ........ MADEUP123456",
          "sshpass -p MADEUP ssh npu7",
          "  - name: HF_TOKEN\n    value: MADEUP123456\n",
          R"({"name":"DB_PASSWORD","value":"MADEUP"})",
          "wandb.login(key='MADEUP123456')",
          "--api-key MADEUP123456 MADEUP654321 --port 80",
          "[(b'x-api-key', b'MADEUP123456')]",
          "echo MADEUP123456 | docker login --password-stdin",
          "<password>MADEUP</password>",
          "https://example.org/bot/hook/MADEUP12-3456-7890-1234-567890",
          "mc alias set s3 http://example.org li MADEUP123456",
          "[1,0]<stdout>:-----BEGIN RSA PRIVATE KEY-----\n[1,0]<stdout>:MADEUP123456\n",
          "-----BEGIN OPENSSH PRIVATE KEY-----\nMADEUP123456\nMADEUP654321\n-----END OPENSSH PRIVATE KEY-----\n"}) {
        const std::string masked = withoutSecrets(line);
        EXPECT_THAT(masked, AllOf(HasSubstr("<masked>"), Not(HasSubstr("MADEUP"))));
        EXPECT_EQ(std::ranges::count(masked, '\n'), std::ranges::count(line, '\n'));
        EXPECT_EQ(withoutSecrets(masked), masked);
    }
}

TEST(Secrets, WhatOnlyResemblesOneStays)
{
    for (const std::string line :
         {"eos_token=<|endoftext|>, pad_token: None", "max_tokens=1048576, time per token: 12.5ms",
          "tiling_key=10000000100", "http://example.org:8000/v1"})
        EXPECT_EQ(withoutSecrets(line), line);
}

class Privacy : public ProgramTest {
protected:
    Privacy() { scratch.write("job/plog-900_1.log", asPlog(ErrorReport().all())); }

    std::string reportOf(const QString& path, const QStringList& options = {})
    {
        EXPECT_EQ(run(QStringList{"report", path, "-o", "report.md"} + options).status, 0);
        return readFile(scratch / "report.md");
    }
};

TEST_F(Privacy, ACaseStoresOnlyLogsAndListsThem)
{
    for (const char* name : {".env", "id_rsa", "fit.py", "config.yaml", "data/train.jsonl", "data/corpus.txt",
                             ".ssh/notes.log", ".cache/tool/notes.log"})
        scratch.write(Path("job") / name, "private words\n");
    scratch.write("job/talk.jsonl", R"({"time":"2026-01-05 08:00:10","message":"private words"})");
    scratch.write("job/talk.txt", "2026-01-05 08:00:10 A: private words\n");
    scratch.write("job/out.txt", "step 1/2 loss: 2.5\n");
    ASSERT_EQ(run({"save", "job", "-o", "job.faultline"}).status, 0);

    Lines stored;
    const nlohmann::json info = run({"info", "job.faultline", "--json"}).json();
    for (const nlohmann::json& file : info["files"])
        stored.push_back(Path(file["file"].get<std::string>()).filename());
    EXPECT_THAT(stored, testing::UnorderedElementsAre("out.txt", "plog-900_1.log"));
}

TEST_F(Privacy, AValueOnTheLineAfterItsNameIsMaskedInTheCase)
{
    const auto opened = scratch.open(scratch.write("pod.log", "  - name: HF_TOKEN\n    value: MADEUP123456\n"));
    const Bundle bundle = opened->bundles().at(0);
    const BlockKey key{bundle.source, Part::Lines, bundle.files.at(0).pieces.at(0).block};
    EXPECT_EQ(opened->uncachedBlock<TextBlock>(key).at(1), "    value: <masked>");
}

TEST_F(Privacy, ArgumentsOfATraceAreMasked)
{
    scratch.write(
        "trace.json",
        R"([{"ph":"X","name":"fit --token MADEUP123456","pid":1,"tid":1,"ts":1,"dur":1,"args":{"api_key":"MADEUP654321"}}])");
    ASSERT_EQ(run({"export", "trace.json", "-o", "out.json"}).status, 0);
    EXPECT_THAT(readFile(scratch / "out.json"), AllOf(HasSubstr("api_key"), Not(HasSubstr("MADEUP"))));
}

TEST_F(Privacy, ANoteStaysOutOfOtherCasesAndLeavesTheHistoryWhenRemoved)
{
    scratch.write("later/plog-901_1.log", asPlog(ErrorReport().all(), 901));
    ASSERT_EQ(run({"note", "add", "job", "--fault", "1", "--text", "for Acme, HF_TOKEN=MADEUP123456"}).status, 0);
    EXPECT_THAT(reportOf("later"), Not(HasSubstr("Acme")));

    const QStringList listFaults = {"stress", "history", "--by", "fault", "--json"};
    EXPECT_THAT(run(listFaults).out, AllOf(HasSubstr("Acme"), Not(HasSubstr("MADEUP"))));
    ASSERT_EQ(run({"note", "remove", "job", "1"}).status, 0);
    EXPECT_THAT(run(listFaults).out, Not(HasSubstr("Acme")));
}

TEST_F(Privacy, RedactionHidesEveryKnownHostAndEveryAddress)
{
    scratch.write("other/fit.log", "step 1/2 loss: 2.5\n");
    run({"diagnose", "other", "--host", "lakeside"});
    fs::rename(scratch / "job/plog-900_1.log", scratch / "job/plogacme17rank0.log");
    run({"diagnose", "job", "--host", "acme17"});
    run({"note", "add", "job", "--text", "As on lakeside; Spark driver 10.77.1.3, pod ip-192-168-4-5"});

    const std::string report = reportOf("job", {"--redact"});
    EXPECT_THAT(report, HasSubstr("Spark driver ip-"));
    for (const char* name : {"lakeside", "acme17", "10.77", "192-168"})
        EXPECT_THAT(report, Not(HasSubstr(name)));
}

TEST_F(Privacy, ControlCharactersNeverReachTheTerminal)
{
    const std::string controls = "\x1b]0;title\x07\xc2\x9b";
    scratch.write("odd/a" + controls + ".log", "RuntimeError: " + controls + "\nKilled\n");
    for (const char* format : {"text", "csv", "json"}) {
        for (const char* command : {"diagnose", "info"}) {
            const ProgramResult result = run({command, "odd", "--format", format});
            EXPECT_EQ((result.out + result.err).find_first_of("\x1b\x07\x9b"), std::string::npos) << command << format;
        }
    }
}

} // namespace
} // namespace faultline
