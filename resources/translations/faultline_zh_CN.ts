<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>faultline</name>
        <message>
            <source> %1 test failed on a chip that is not known.</source>
            <translation> 有 %1 次测试在未知芯片上失败。</translation>
        </message>
        <message>
            <source> %1 tests failed on chips that are not known.</source>
            <translation> 有 %1 次测试在未知芯片上失败。</translation>
        </message>
        <message>
            <source> (%1)</source>
            <translation>（%1）</translation>
        </message>
        <message>
            <source> Check the user's name, and the password or the key.</source>
            <translation> 请检查用户名，以及密码或密钥。</translation>
        </message>
        <message>
            <source> Connect with ssh once, to check and accept its key.</source>
            <translation> 请先用 ssh 连接一次，核对并接受其密钥。</translation>
        </message>
        <message>
            <source> Its key has changed. Ask its administrator why, and then remove the old key with ssh-keygen -R.</source>
            <translation> 它的密钥已更改。请向管理员了解原因，然后用 ssh-keygen -R 删除旧密钥。</translation>
        </message>
        <message>
            <source> Its key was not accepted.</source>
            <translation> 它的密钥未被接受。</translation>
        </message>
        <message>
            <source> Nobody could be asked for a password. Connect from a terminal or the window, or use a key.</source>
            <translation> 无法向任何人询问密码。请从终端或窗口连接，或使用密钥。</translation>
        </message>
        <message>
            <source> days</source>
            <translation> 天</translation>
        </message>
        <message>
            <source>%1
%2 on its lanes</source>
            <translation>%1
各泳道合计 %2</translation>
        </message>
        <message>
            <source>%1
Total %2, self %3, occurrences %4</source>
            <translation>%1
总耗时 %2，自身耗时 %3，出现 %4 次</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <translation>%1%2</translation>
        </message>
        <message>
            <source>%1 %2.</source>
            <translation>%1%2。</translation>
        </message>
        <message>
            <source>%1 %2: %3</source>
            <translation>%1 %2：%3</translation>
        </message>
        <message>
            <source>%1 (%2 line)</source>
            <translation>%1（%2 行）</translation>
        </message>
        <message>
            <source>%1 (%2 lines)</source>
            <translation>%1（%2 行）</translation>
        </message>
        <message>
            <source>%1 (%2)</source>
            <translation>%1（%2）</translation>
        </message>
        <message>
            <source>%1 (%2).</source>
            <translation>%1（%2）。</translation>
        </message>
        <message>
            <source>%1 (%2): %3</source>
            <translation>%1（%2）：%3</translation>
        </message>
        <message>
            <source>%1 (--id %2)</source>
            <translation>%1（--id %2）</translation>
        </message>
        <message>
            <source>%1 (cut data)</source>
            <translation>%1（数据不完整）</translation>
        </message>
        <message>
            <source>%1 (synthetic) – Faultline</source>
            <translation>%1（合成）– Faultline</translation>
        </message>
        <message>
            <source>%1 (typical)</source>
            <translation>%1（典型）</translation>
        </message>
        <message>
            <source>%1 AI Core fault</source>
            <translation>%1 个 AI Core 故障</translation>
        </message>
        <message>
            <source>%1 AI Core faults</source>
            <translation>%1 个 AI Core 故障</translation>
        </message>
        <message>
            <source>%1 Avg</source>
            <translation>%1 平均</translation>
        </message>
        <message>
            <source>%1 Besides, %2</source>
            <translation>%1此外，%2</translation>
        </message>
        <message>
            <source>%1 Health is OK.</source>
            <translation>%1健康状态正常。</translation>
        </message>
        <message>
            <source>%1 Hosts, users, addresses and serial numbers are replaced by aliases.</source>
            <translation>%1主机、用户、地址和序列号已替换为别名。</translation>
        </message>
        <message>
            <source>%1 In Megatron or MindSpeed, try %2.</source>
            <translation>%1在 Megatron 或 MindSpeed 中可尝试 %2。</translation>
        </message>
        <message>
            <source>%1 It occurs on %2 other chips, which points at software.</source>
            <translation>%1 该特征还出现在另外 %2 个芯片上，指向软件问题。</translation>
        </message>
        <message>
            <source>%1 It was built without its window, so there are no pictures.</source>
            <translation>%1此版本构建时未包含窗口，因此没有图片。</translation>
        </message>
        <message>
            <source>%1 Its blocks claim up to %2, so the file contradicts itself and gives no verdict.</source>
            <translation>%1各 Block 的耗时却高达 %2，文件自相矛盾，无法给出结论。</translation>
        </message>
        <message>
            <source>%1 Max</source>
            <translation>%1 最大</translation>
        </message>
        <message>
            <source>%1 Min</source>
            <translation>%1 最小</translation>
        </message>
        <message>
            <source>%1 Not OK: chip %2.</source>
            <translation>%1状态异常：芯片 %2。</translation>
        </message>
        <message>
            <source>%1 P50</source>
            <translation>%1 P50</translation>
        </message>
        <message>
            <source>%1 P75</source>
            <translation>%1 P75</translation>
        </message>
        <message>
            <source>%1 P90</source>
            <translation>%1 P90</translation>
        </message>
        <message>
            <source>%1 P99</source>
            <translation>%1 P99</translation>
        </message>
        <message>
            <source>%1 So there are only the job's own logs and dumps.</source>
            <translation>%1 因此只有作业自己的日志和 dump。</translation>
        </message>
        <message>
            <source>%1 Synthetic data is compared, which no NPU measured.</source>
            <translation>%1 比较的是合成数据，并非在 NPU 上实测所得。</translation>
        </message>
        <message>
            <source>%1 That moves the blame, which the logs alone give as: %2.</source>
            <translation>%1 归因因此改变；仅凭日志得出的归因为：%2。</translation>
        </message>
        <message>
            <source>%1 The KV cache was up to %2 full.</source>
            <translation>%1KV Cache 使用率最高达 %2。</translation>
        </message>
        <message>
            <source>%1 The L2 cache serves %2 of the requests.</source>
            <translation>%1L2 Cache 命中了 %2 的请求。</translation>
        </message>
        <message>
            <source>%1 The capture was stopped; what came before is kept.</source>
            <translation>%1采集已停止，此前的数据已保留。</translation>
        </message>
        <message>
            <source>%1 The data is synthetic: no NPU measured it.</source>
            <translation>%1 数据为合成数据，并非在 NPU 上实测所得。</translation>
        </message>
        <message>
            <source>%1 The data is synthetic: nothing here was measured on an NPU.</source>
            <translation>%1 数据为合成数据，均非在 NPU 上实测所得。</translation>
        </message>
        <message>
            <source>%1 The first error of the process is: %2</source>
            <translation>%1该进程的第一个错误是：%2</translation>
        </message>
        <message>
            <source>%1 The job went on after the error at %2:%3.</source>
            <translation>%1 作业在 %2:%3 的错误之后继续运行。</translation>
        </message>
        <message>
            <source>%1 The profile has no figures of its pipes, so the bottleneck is unknown.</source>
            <translation>%1数据中没有流水线指标，无法判断瓶颈。</translation>
        </message>
        <message>
            <source>%1 The same is true of %2 more.</source>
            <translation>%1 另有 %2 个也是如此。</translation>
        </message>
        <message>
            <source>%1 The scalar unit's %2 includes its waits for other cores.</source>
            <translation>%1Scalar 单元的 %2 包含等待其他核的时间。</translation>
        </message>
        <message>
            <source>%1 The table shows the state at %2. Trying again…</source>
            <translation>%1 表中是 %2 的数据。正在重试…</translation>
        </message>
        <message>
            <source>%1 The test was not killed, and its result will be in %2 on %3. To enter it then, run: %4</source>
            <translation>%1测试未被终止，结果将写入 %3 上的 %2。届时可运行以下命令录入：%4</translation>
        </message>
        <message>
            <source>%1 These tensors keep the segments from going back to the driver:</source>
            <translation>%1以下张量使内存段无法归还驱动：</translation>
        </message>
        <message>
            <source>%1 This picture is shown above.</source>
            <translation>%1该图已在上文给出。</translation>
        </message>
        <message>
            <source>%1 This test needs an idle host.</source>
            <translation>%1 此测试需要主机空闲。</translation>
        </message>
        <message>
            <source>%1 Total</source>
            <translation>%1 总计</translation>
        </message>
        <message>
            <source>%1 What the server has recorded stays raw in %2.</source>
            <translation>%1服务已记录的内容以原始数据形式保留在 %2 中。</translation>
        </message>
        <message>
            <source>%1 against %2</source>
            <translation>%1，对比 %2</translation>
        </message>
        <message>
            <source>%1 against %2: %3</source>
            <translation>%1 对比 %2：%3</translation>
        </message>
        <message>
            <source>%1 against a median of %2; the ranks differ by %3 of that step. Such steps: %4.</source>
            <translation>%1，而中位数为 %2；Rank 间的差异占该 Step 的 %3。此类 Step 共 %4 个。</translation>
        </message>
        <message>
            <source>%1 always 0</source>
            <translation>%1 个恒为 0</translation>
        </message>
        <message>
            <source>%1 and %2 hold no tensors to compare.</source>
            <translation>%1 和 %2 中没有可比较的张量。</translation>
        </message>
        <message>
            <source>%1 and %2 in %3.</source>
            <translation>在 %3中发现 %1和 %2。</translation>
        </message>
        <message>
            <source>%1 and %2 more</source>
            <translation>%1 及另外 %2 个</translation>
        </message>
        <message>
            <source>%1 and %2: one is ONNX text and the other is not. Give two of one form.</source>
            <translation>%1 和 %2：一个是 ONNX 文本，另一个不是。请指定两个格式相同的文件。</translation>
        </message>
        <message>
            <source>%1 and %2: one is a folder and the other is not. Give two files or two folders.</source>
            <translation>%1 和 %2：一个是文件夹，另一个不是。请指定两个文件或两个文件夹。</translation>
        </message>
        <message>
            <source>%1 and the profiles after it cannot be copied to the temporary folder: %2. Set TMPDIR, or unpack the archive.</source>
            <translation>无法将 %1 及其后的性能数据复制到临时文件夹：%2。请设置 TMPDIR，或先解压压缩包。</translation>
        </message>
        <message>
            <source>%1 are outside the collective in which the others wait. One of them is in %2.</source>
            <translation>%1 不在其他 Rank 所等待的集合通信中，其中一个位于 %2。</translation>
        </message>
        <message>
            <source>%1 asys can add the host's logs and dumps to this case.</source>
            <translation>%1可用 asys 将主机的日志和 Dump 加入此工程。</translation>
        </message>
        <message>
            <source>%1 at %2: %3</source>
            <translation>%1（%2 处）：%3</translation>
        </message>
        <message>
            <source>%1 at step %2: %3</source>
            <translation>Step %2 的%1：%3</translation>
        </message>
        <message>
            <source>%1 before</source>
            <translation>故障前 %1</translation>
        </message>
        <message>
            <source>%1 belongs to device %2</source>
            <translation>%1 属于设备 %2</translation>
        </message>
        <message>
            <source>%1 blocks on %2 cores run in %3 waves, and the last has only %4. The longest block takes %5.</source>
            <translation>%1 个 Block 在 %2 个核上分 %3 轮运行，最后一轮只有 %4 个。最长的 Block 耗时 %5。</translation>
        </message>
        <message>
            <source>%1 called %2 in %3, but the others called %4.</source>
            <translation>%1 在 %3 调用了 %2，而其他 Rank 调用了 %4。</translation>
        </message>
        <message>
            <source>%1 called %2, but %3 called %4.</source>
            <translation>%1 调用了 %2，而 %3 调用了 %4。</translation>
        </message>
        <message>
            <source>%1 calls or more.</source>
            <translation>调用 %1 次或以上。</translation>
        </message>
        <message>
            <source>%1 came %2 s after the first, and the limit is %3 s.</source>
            <translation>%1 比最早的一个晚到 %2 秒，而超时上限是 %3 秒。</translation>
        </message>
        <message>
            <source>%1 came last, %2 after this rank.</source>
            <translation>%1 最晚到达，比本 Rank 晚 %2。</translation>
        </message>
        <message>
            <source>%1 cannot be made on %2: %3. Choose another staging folder.</source>
            <translation>无法在 %2 上创建 %1：%3。请另选暂存文件夹。</translation>
        </message>
        <message>
            <source>%1 cannot be reached: %2</source>
            <translation>无法连接 %1：%2</translation>
        </message>
        <message>
            <source>%1 cannot be reached: %2%3</source>
            <translation>无法连接 %1：%2%3</translation>
        </message>
        <message>
            <source>%1 cannot be started. Is it installed?</source>
            <translation>无法启动 %1。是否已安装？</translation>
        </message>
        <message>
            <source>%1 cannot be the name of a domain.</source>
            <translation>%1 不能用作域的名称。</translation>
        </message>
        <message>
            <source>%1 cannot be the name of a metric or a chip.</source>
            <translation>%1 不是有效的指标名或芯片名。</translation>
        </message>
        <message>
            <source>%1 cannot be written, so this is a copy of it. Save As keeps the copy with your new notes.</source>
            <translation>%1 无法写入，因此这是它的副本。用“另存为”可保存该副本和新的笔记。</translation>
        </message>
        <message>
            <source>%1 cannot be written.</source>
            <translation>%1 无法写入。</translation>
        </message>
        <message>
            <source>%1 capture</source>
            <translation>%1 次采集</translation>
        </message>
        <message>
            <source>%1 captures</source>
            <translation>%1 次采集</translation>
        </message>
        <message>
            <source>%1 cause</source>
            <translation>%1 个原因</translation>
        </message>
        <message>
            <source>%1 causes</source>
            <translation>%1 个原因</translation>
        </message>
        <message>
            <source>%1 check skipped: see what to record</source>
            <translation>已跳过 %1 项检查：查看需要采集什么</translation>
        </message>
        <message>
            <source>%1 checks skipped: see what to record</source>
            <translation>已跳过 %1 项检查：查看需要采集什么</translation>
        </message>
        <message>
            <source>%1 chip</source>
            <translation>%1 个芯片</translation>
        </message>
        <message>
            <source>%1 chip lacks its second row, so its memory and load are unknown.</source>
            <translation>%1 个芯片缺少第二行，其内存和负载未知。</translation>
        </message>
        <message>
            <source>%1 chips</source>
            <translation>%1 个芯片</translation>
        </message>
        <message>
            <source>%1 chips lack their second row, so their memory and load are unknown.</source>
            <translation>%1 个芯片缺少第二行，其内存和负载未知。</translation>
        </message>
        <message>
            <source>%1 computes longer than similar ranks</source>
            <translation>%1 的计算时间长于同类 Rank</translation>
        </message>
        <message>
            <source>%1 could not be exported. %2</source>
            <translation>无法导出 %1。%2</translation>
        </message>
        <message>
            <source>%1 could not be read in full</source>
            <translation>%1 未能完整读取</translation>
        </message>
        <message>
            <source>%1 could not compute with its input data: %2.</source>
            <translation>传给 %1 的数据无法用于计算：%2。</translation>
        </message>
        <message>
            <source>%1 d</source>
            <translation>%1 天</translation>
        </message>
        <message>
            <source>%1 day</source>
            <translation>%1 天</translation>
        </message>
        <message>
            <source>%1 days</source>
            <translation>%1 天</translation>
        </message>
        <message>
            <source>%1 different kernels failed on it, in ways not seen on another chip.</source>
            <translation>有 %1 个不同的 Kernel 在该芯片上失败，且同类失败未见于其他芯片。</translation>
        </message>
        <message>
            <source>%1 dismissed</source>
            <translation>已忽略 %1 项</translation>
        </message>
        <message>
            <source>%1 does not answer.</source>
            <translation>%1 无响应。</translation>
        </message>
        <message>
            <source>%1 does not answer. If ssh itself can log in, a start file such as ~/.bashrc may wait for input.</source>
            <translation>%1 没有响应。如果 ssh 本身能登录，可能是 ~/.bashrc 等启动文件在等待输入。</translation>
        </message>
        <message>
            <source>%1 does not match its example: %2</source>
            <translation>%1 与它的示例不匹配：%2</translation>
        </message>
        <message>
            <source>%1 excludes %2</source>
            <translation>%1 不能与 %2 一起使用</translation>
        </message>
        <message>
            <source>%1 failed first, and %2 more in the same way. %3</source>
            <translation>%1 最先失败，另有 %2 个以同样的方式失败。%3</translation>
        </message>
        <message>
            <source>%1 failed first. %2</source>
            <translation>%1 最先失败。%2</translation>
        </message>
        <message>
            <source>%1 failed while %2: %3</source>
            <translation>%1 在%2时失败：%3</translation>
        </message>
        <message>
            <source>%1 failed. %2</source>
            <translation>%1 失败了。%2</translation>
        </message>
        <message>
            <source>%1 fault on it points at software, or occurs on other chips too.</source>
            <translation>该芯片上有 %1 个故障指向软件，或在其他芯片上也有发生。</translation>
        </message>
        <message>
            <source>%1 faults on at least %2 chips share its signature, so a bad chip is unlikely.</source>
            <translation>至少 %2 个芯片上共有 %1 个故障具有这一故障特征，因此不像是芯片损坏。</translation>
        </message>
        <message>
            <source>%1 faults on it point at software, or occur on other chips too.</source>
            <translation>该芯片上有 %1 个故障指向软件，或在其他芯片上也有发生。</translation>
        </message>
        <message>
            <source>%1 faults share its signature.</source>
            <translation>共有 %1 个故障具有这一故障特征。</translation>
        </message>
        <message>
            <source>%1 faulty</source>
            <translation>故障 %1 个</translation>
        </message>
        <message>
            <source>%1 file</source>
            <translation>%1 个文件</translation>
        </message>
        <message>
            <source>%1 files</source>
            <translation>%1 个文件</translation>
        </message>
        <message>
            <source>%1 for %2 of %3; the median of %4 similar links is %5.</source>
            <translation>传输 %2 的 %3 数据时带宽为 %1；%4 条同类链路的中位数为 %5。</translation>
        </message>
        <message>
            <source>%1 found it degraded %2.</source>
            <translation>该芯片于 %2 在%1中被判为劣化。</translation>
        </message>
        <message>
            <source>%1 free in %2.</source>
            <translation>%2 的可用空间为 %1。</translation>
        </message>
        <message>
            <source>%1 from %2</source>
            <translation>%1，始于 %2</translation>
        </message>
        <message>
            <source>%1 from %2 to %3</source>
            <translation>%1 从 %2 变为 %3</translation>
        </message>
        <message>
            <source>%1 further hosts are not drawn.</source>
            <translation>另有 %1 台主机未画出。</translation>
        </message>
        <message>
            <source>%1 gives no steps, so its records are numbered from 1.</source>
            <translation>%1 中没有 Step 序号，因此其记录从 1 开始编号。</translation>
        </message>
        <message>
            <source>%1 h</source>
            <translation>%1 小时</translation>
        </message>
        <message>
            <source>%1 had to send RDMA packets again: a network fault</source>
            <translation>%1 重传了 RDMA 报文：网络故障</translation>
        </message>
        <message>
            <source>%1 has %2 input tokens and %3 output tokens.</source>
            <translation>%1 有 %2 个输入 token 和 %3 个输出 token。</translation>
        </message>
        <message>
            <source>%1 has no profiler_config.json on %2. The job writes it if it is started with PROF_CONFIG_PATH set to that folder.</source>
            <translation>%2 上的 %1 中没有 profiler_config.json。启动作业时将 PROF_CONFIG_PATH 设为该文件夹，作业就会生成此文件。</translation>
        </message>
        <message>
            <source>%1 has the highest peak, and these are its figures.</source>
            <translation>%1 的峰值最高，以下是它的数据。</translation>
        </message>
        <message>
            <source>%1 has the lowest %2 bandwidth</source>
            <translation>%1 的 %2 带宽最低</translation>
        </message>
        <message>
            <source>%1 healthy</source>
            <translation>健康 %1 个</translation>
        </message>
        <message>
            <source>%1 hits</source>
            <translation>%1 个匹配项</translation>
        </message>
        <message>
            <source>%1 holds %2 NaN and %3 Inf</source>
            <translation>%1 含有 %2 个 NaN 和 %3 个 Inf</translation>
        </message>
        <message>
            <source>%1 holds no kernel profile with a duration.</source>
            <translation>%1 中没有带耗时的算子性能数据。</translation>
        </message>
        <message>
            <source>%1 host</source>
            <translation>%1 台主机</translation>
        </message>
        <message>
            <source>%1 hosts</source>
            <translation>%1 台主机</translation>
        </message>
        <message>
            <source>%1 hour</source>
            <translation>%1 小时</translation>
        </message>
        <message>
            <source>%1 hours</source>
            <translation>%1 小时</translation>
        </message>
        <message>
            <source>%1 hung while %2.</source>
            <translation>%1 在%2时卡死。</translation>
        </message>
        <message>
            <source>%1 in %2</source>
            <translation>%2 中的 %1</translation>
        </message>
        <message>
            <source>%1 in %2.</source>
            <translation>在 %2中发现 %1。</translation>
        </message>
        <message>
            <source>%1 in a step</source>
            <translation>每个 Step %1</translation>
        </message>
        <message>
            <source>%1 in all</source>
            <translation>共 %1</translation>
        </message>
        <message>
            <source>%1 in each step, against %2 in the base.</source>
            <translation>每个 Step 耗时 %1，基线为 %2。</translation>
        </message>
        <message>
            <source>%1 in view</source>
            <translation>可见范围 %1</translation>
        </message>
        <message>
            <source>%1 is %4 slower: %2, and %3 before.</source>
            <translation>%1 慢了 %4：现为 %2，之前为 %3。</translation>
        </message>
        <message>
            <source>%1 is a null pointer, but not empty</source>
            <translation>%1 是空指针，但大小不为 0</translation>
        </message>
        <message>
            <source>%1 is a slow rank: %2.</source>
            <translation>%1 是慢卡：%2。</translation>
        </message>
        <message>
            <source>%1 is about as fast: %2, and %3 before.</source>
            <translation>%1 速度基本不变：现为 %2，之前为 %3。</translation>
        </message>
        <message>
            <source>%1 is alive, but makes no progress.</source>
            <translation>%1 仍存活，但没有进展。</translation>
        </message>
        <message>
            <source>%1 is an echo of %2, but no entry has that kind.</source>
            <translation>%1 被写作 %2 的连带错误，但没有任何条目属于该类别。</translation>
        </message>
        <message>
            <source>%1 is at %2, far from the others</source>
            <translation>%1 位于 %2，远离其他张量</translation>
        </message>
        <message>
            <source>%1 is busy for %2 of its core's time.</source>
            <translation>%1 在所在核 %2 的时间里处于忙碌状态。</translation>
        </message>
        <message>
            <source>%1 is for a job that runs already, and takes no command.</source>
            <translation>%1 用于已在运行的作业，不接受命令。</translation>
        </message>
        <message>
            <source>%1 is free, and the largest free block has %2.</source>
            <translation>空闲 %1，最大的空闲块为 %2。</translation>
        </message>
        <message>
            <source>%1 is idle longer than similar ranks</source>
            <translation>%1 的空闲时间长于同类 Rank</translation>
        </message>
        <message>
            <source>%1 is in %2, while the others wait.</source>
            <translation>%1 停在 %2，其他 Rank 都在等待。</translation>
        </message>
        <message>
            <source>%1 is in the future.</source>
            <translation>%1 是未来的时间。</translation>
        </message>
        <message>
            <source>%1 is left out, since the other side lacks that step or rank.</source>
            <translation>另一侧缺少对应的 Step 或 Rank，因此未对比 %1。</translation>
        </message>
        <message>
            <source>%1 is missing in the new build.</source>
            <translation>新版本中缺少 %1。</translation>
        </message>
        <message>
            <source>%1 is named twice.</source>
            <translation>%1 被重复指定。</translation>
        </message>
        <message>
            <source>%1 is neither a command nor a file. --help lists the commands.</source>
            <translation>%1 既不是命令也不是文件。--help 可列出所有命令。</translation>
        </message>
        <message>
            <source>%1 is no longer on %2. Choose another environment, in the window or with faultline host.</source>
            <translation>%1 已不在 %2 上。请在窗口中或用 faultline host 选择其他环境。</translation>
        </message>
        <message>
            <source>%1 is not a Python environment on %2. Give the folder that has bin/python3.</source>
            <translation>%1 不是 %2 上的 Python 环境。请给出包含 bin/python3 的文件夹。</translation>
        </message>
        <message>
            <source>%1 is not a host name. Write NAME or USER@NAME; ports and options go into ~/.ssh/config.</source>
            <translation>%1 不是有效的主机名。请写成 NAME 或 USER@NAME；端口和选项请写入 ~/.ssh/config。</translation>
        </message>
        <message>
            <source>%1 is not a known status code, error word, error bit or health event. Examples: 507035, EI0002, 0x800000, "(0, 0x800, 0)", 0x80E01801.</source>
            <translation>%1 不是已知的状态码、错误字、错误位或健康事件。示例：507035、EI0002、0x800000、"(0, 0x800, 0)"、0x80E01801。</translation>
        </message>
        <message>
            <source>%1 is not a valid regular expression: %2</source>
            <translation>%1 不是有效的正则表达式：%2</translation>
        </message>
        <message>
            <source>%1 is not among the lines of this case.</source>
            <translation>%1 不在此工程的日志行中。</translation>
        </message>
        <message>
            <source>%1 is not an installation of CANN on %2.</source>
            <translation>%1 不是 %2 上的 CANN 安装目录。</translation>
        </message>
        <message>
            <source>%1 is not the id of an MSTX range. Find one with: query --sql 'SELECT slice_id, name FROM mstx'</source>
            <translation>%1 不是 MSTX 区间的 ID。可这样查找：query --sql 'SELECT slice_id, name FROM mstx'</translation>
        </message>
        <message>
            <source>%1 is not the name of a container.</source>
            <translation>%1 不是有效的容器名。</translation>
        </message>
        <message>
            <source>%1 is probably a slow rank: it spends the least time in communication</source>
            <translation>%1 可能是慢卡：它的通信时间最短</translation>
        </message>
        <message>
            <source>%1 is required</source>
            <translation>缺少 %1</translation>
        </message>
        <message>
            <source>%1 is still at work while the others wait. It is slow, and has not stopped.</source>
            <translation>其他 Rank 在等待，而 %1 仍在运行。它只是慢，并没有卡死。</translation>
        </message>
        <message>
            <source>%1 is there, but only root gets the devices' logs.</source>
            <translation>%1 已安装，但只有 root 才能获取设备日志。</translation>
        </message>
        <message>
            <source>%1 keeps its record, and later results of its slot belong to a new chip.
This cannot be undone. A note, such as the number of the request:</source>
            <translation>%1 的记录会保留，其槽位此后的结果将计入新芯片。
此操作无法撤销。可填写备注，如申请单号：</translation>
        </message>
        <message>
            <source>%1 lacks its exporter msprof.py, so captures would stay raw.</source>
            <translation>%1 缺少导出工具 msprof.py，采集结果将只有原始数据。</translation>
        </message>
        <message>
            <source>%1 lane</source>
            <translation>%1 条泳道</translation>
        </message>
        <message>
            <source>%1 lanes</source>
            <translation>%1 条泳道</translation>
        </message>
        <message>
            <source>%1 later</source>
            <translation>故障后 %1</translation>
        </message>
        <message>
            <source>%1 log file</source>
            <translation>%1 个日志文件</translation>
        </message>
        <message>
            <source>%1 log files</source>
            <translation>%1 个日志文件</translation>
        </message>
        <message>
            <source>%1 logs are named %2. Give more of the path.</source>
            <translation>有 %1 个日志名为 %2。请给出更完整的路径。</translation>
        </message>
        <message>
            <source>%1 matches a line that it must not: %2</source>
            <translation>%1 匹配了不该匹配的行：%2</translation>
        </message>
        <message>
            <source>%1 may not open %2.</source>
            <translation>%1 无权打开 %2。</translation>
        </message>
        <message>
            <source>%1 may open the devices.</source>
            <translation>%1 有权打开设备。</translation>
        </message>
        <message>
            <source>%1 min</source>
            <translation>%1 分钟</translation>
        </message>
        <message>
            <source>%1 minute</source>
            <translation>%1 分钟</translation>
        </message>
        <message>
            <source>%1 minutes</source>
            <translation>%1 分钟</translation>
        </message>
        <message>
            <source>%1 more rows</source>
            <translation>另有 %1 行</translation>
        </message>
        <message>
            <source>%1 more rows are in diagnose --json.</source>
            <translation>其余 %1 行见 diagnose --json。</translation>
        </message>
        <message>
            <source>%1 must be one of %2.</source>
            <translation>%1 必须是以下之一：%2。</translation>
        </message>
        <message>
            <source>%1 must be the job's own Python, with torch_npu; its output says more.</source>
            <translation>%1 必须是作业所用且装有 torch_npu 的 Python；详情见其输出。</translation>
        </message>
        <message>
            <source>%1 must start with a letter, and hold only lower-case letters, digits and _.</source>
            <translation>%1 必须以字母开头，且只能包含小写字母、数字和 _。</translation>
        </message>
        <message>
            <source>%1 needs a value</source>
            <translation>%1 需要一个值</translation>
        </message>
        <message>
            <source>%1 never called the collective in which the others wait.</source>
            <translation>%1 没有调用其他 Rank 正在等待的集合通信。</translation>
        </message>
        <message>
            <source>%1 never came, and its logs are not here.</source>
            <translation>%1 始终没有到达，这里也没有它的日志。</translation>
        </message>
        <message>
            <source>%1 never entered it; its logs are here, and report no timeout.</source>
            <translation>%1 始终没有进入该通信；它的日志在这里，且没有报告超时。</translation>
        </message>
        <message>
            <source>%1 never finished a collective that the others of the group are past.</source>
            <translation>组内其他 Rank 已经完成的集合通信，%1 始终没有完成。</translation>
        </message>
        <message>
            <source>%1 of %2</source>
            <translation>%1 / %2</translation>
        </message>
        <message>
            <source>%1 of %2 %3 operations of %4 took up to %5 after all ranks had arrived; the mean is %6.</source>
            <translation>%2 次数据量为 %4 的 %3 操作中，有 %1 次在所有 Rank 到齐后仍耗时较长，最长 %5；均值为 %6。</translation>
        </message>
        <message>
            <source>%1 of %2 (%3)</source>
            <translation>%1，Shape 为 %2（%3）</translation>
        </message>
        <message>
            <source>%1 of %2 arrows. Zoom in to see more.</source>
            <translation>共 %2 条连线，已绘制 %1 条。放大可查看更多。</translation>
        </message>
        <message>
            <source>%1 of %2 bytes differ</source>
            <translation>%2 个字节中有 %1 个不一致</translation>
        </message>
        <message>
            <source>%1 of %2 collectives moved less than %3 MB over %4.</source>
            <translation>%2 次集合通信中有 %1 次经 %4 传输的数据不足 %3 MB。</translation>
        </message>
        <message>
            <source>%1 of %2 elements differ</source>
            <translation>%2 个元素中有 %1 个不一致</translation>
        </message>
        <message>
            <source>%1 of %2 launches are followed by aclrtSynchronizeStream.</source>
            <translation>%2 次下发中有 %1 次之后紧跟 aclrtSynchronizeStream。</translation>
        </message>
        <message>
            <source>%1 of %2 ranks</source>
            <translation>%2 个 Rank 中的 %1 个</translation>
        </message>
        <message>
            <source>%1 of %2 rows are listed.</source>
            <translation>已列出 %1 行，共 %2 行。</translation>
        </message>
        <message>
            <source>%1 of %2 tensors do not agree. The first is %3: %4.</source>
            <translation>%2 个张量中有 %1 个不一致。第一个是 %3：%4。</translation>
        </message>
        <message>
            <source>%1 of %2 words changed, from slot %3 on</source>
            <translation>%2 个字中有 %1 个被改动，始于槽位 %3</translation>
        </message>
        <message>
            <source>%1 of the kernel time or more. Half of them are taken to be avoidable.</source>
            <translation>占 Kernel 总耗时的 %1 或以上。按其中一半可以避免来估算。</translation>
        </message>
        <message>
            <source>%1 of the shape %2 is slower than kernels with the same work</source>
            <translation>Shape 为 %2 的 %1 比同等计算量的 Kernel 慢</translation>
        </message>
        <message>
            <source>%1 of the step time or more.</source>
            <translation>达到 Step 耗时的 %1 或以上。</translation>
        </message>
        <message>
            <source>%1 of the step time or more. Twice the micro-batches are taken to win half of it.</source>
            <translation>占 Step 耗时的 %1 或以上。按 Micro-batch 数加倍可省去一半来估算。</translation>
        </message>
        <message>
            <source>%1 on %2</source>
            <translation>%1（位于 %2）</translation>
        </message>
        <message>
            <source>%1 on %2: %3.%4</source>
            <translation>%2上共 %1：%3。%4</translation>
        </message>
        <message>
            <source>%1 on %2; every duration is clipped to this range.</source>
            <translation>时长 %1，共 %2；各项耗时只计此区间内的部分。</translation>
        </message>
        <message>
            <source>%1 or more in all.</source>
            <translation>累计达到 %1 或以上。</translation>
        </message>
        <message>
            <source>%1 other problem</source>
            <translation>%1 个其他问题</translation>
        </message>
        <message>
            <source>%1 other problems</source>
            <translation>%1 个其他问题</translation>
        </message>
        <message>
            <source>%1 problem</source>
            <translation>%1 个问题</translation>
        </message>
        <message>
            <source>%1 problems</source>
            <translation>%1 个问题</translation>
        </message>
        <message>
            <source>%1 ran in the simulator on one side, and on a chip on the other. Their times cannot be compared.</source>
            <translation>%1 一边在仿真器中运行，另一边在芯片上运行，耗时无法比较。</translation>
        </message>
        <message>
            <source>%1 rank</source>
            <translation>%1 个 Rank</translation>
        </message>
        <message>
            <source>%1 ranks</source>
            <translation>%1 个 Rank</translation>
        </message>
        <message>
            <source>%1 ranks found NaN</source>
            <translation>%1 个 Rank 发现了 NaN</translation>
        </message>
        <message>
            <source>%1 ranks have it at the same point, which speaks against a bad chip.</source>
            <translation>有 %1 个 Rank 在同一位置出现，因此不太可能是芯片故障。</translation>
        </message>
        <message>
            <source>%1 records, %2 dropped</source>
            <translation>%1 条记录，丢弃 %2 条</translation>
        </message>
        <message>
            <source>%1 request</source>
            <translation>%1 个请求</translation>
        </message>
        <message>
            <source>%1 requests</source>
            <translation>%1 个请求</translation>
        </message>
        <message>
            <source>%1 requires %2</source>
            <translation>%1 须与 %2 一起使用</translation>
        </message>
        <message>
            <source>%1 runs for %2 to %3 seconds.</source>
            <translation>%1 的运行时长须在 %2 到 %3 秒之间。</translation>
        </message>
        <message>
            <source>%1 server</source>
            <translation>%1 台服务器</translation>
        </message>
        <message>
            <source>%1 servers</source>
            <translation>%1 台服务器</translation>
        </message>
        <message>
            <source>%1 smaller finding</source>
            <translation>另有 %1 个较小的问题</translation>
        </message>
        <message>
            <source>%1 smaller findings</source>
            <translation>另有 %1 个较小的问题</translation>
        </message>
        <message>
            <source>%1 stopped sending heartbeats, so its process or its link ended.</source>
            <translation>%1 不再发送心跳，说明其进程已退出或链路已断开。</translation>
        </message>
        <message>
            <source>%1 stream</source>
            <translation>%1 个 Stream</translation>
        </message>
        <message>
            <source>%1 streams</source>
            <translation>%1 个 Stream</translation>
        </message>
        <message>
            <source>%1 suspect</source>
            <translation>可疑 %1 个</translation>
        </message>
        <message>
            <source>%1 takes %2.</source>
            <translation>%1 耗时 %2。</translation>
        </message>
        <message>
            <source>%1 takes %4 less time: %2, and %3 before.</source>
            <translation>%1 耗时减少 %4：现为 %2，之前为 %3。</translation>
        </message>
        <message>
            <source>%1 test</source>
            <translation>%1 次测试</translation>
        </message>
        <message>
            <source>%1 tests</source>
            <translation>%1 次测试</translation>
        </message>
        <message>
            <source>%1 through %2, driver %3.</source>
            <translation>%1，通过 %2 读取，驱动版本 %3。</translation>
        </message>
        <message>
            <source>%1 through %2.</source>
            <translation>%1，通过 %2 读取。</translation>
        </message>
        <message>
            <source>%1 time</source>
            <translation>%1 次</translation>
        </message>
        <message>
            <source>%1 times</source>
            <translation>%1 次</translation>
        </message>
        <message>
            <source>%1 times, for %2 in all and up to %3.</source>
            <translation>%1 次，共 %2，最长 %3。</translation>
        </message>
        <message>
            <source>%1 to %2</source>
            <translation>%1 至 %2</translation>
        </message>
        <message>
            <source>%1 to watch</source>
            <translation>需关注 %1 个</translation>
        </message>
        <message>
            <source>%1 took %2 or more on every rank here, of which %3 was transfer. The case holds %4 of at least %5 ranks of its group.</source>
            <translation>%1 在此处每个 Rank 上都至少耗时 %2，其中传输占 %3。其通信域至少有 %5 个 Rank，工程中包含 %4 个。</translation>
        </message>
        <message>
            <source>%1 untested</source>
            <translation>未测试 %1 个</translation>
        </message>
        <message>
            <source>%1 wait for each other.</source>
            <translation>%1 在互相等待。</translation>
        </message>
        <message>
            <source>%1 was exported only in part. %2</source>
            <translation>%1 只导出了一部分。%2</translation>
        </message>
        <message>
            <source>%1 was reserved and unused, but only %2 of it could serve this stream.</source>
            <translation>有 %1 已预留但未使用，其中只有 %2 可供此流使用。</translation>
        </message>
        <message>
            <source>%1 was reserved and unused, but the largest free block had %2, and the request was for %3.</source>
            <translation>有 %1 已预留但未使用，但最大的空闲块只有 %2，而申请的是 %3。</translation>
        </message>
        <message>
            <source>%1 · %2 priority</source>
            <translation>%1 · %2优先级</translation>
        </message>
        <message>
            <source>%1 × %2</source>
            <translation>%1 × %2</translation>
        </message>
        <message>
            <source>%1 – Faultline</source>
            <translation>%1 – Faultline</translation>
        </message>
        <message>
            <source>%1, %2 slices over %3</source>
            <translation>%1，%2 个事件，时长 %3</translation>
        </message>
        <message>
            <source>%1, %2: the critical path takes %3.</source>
            <translation>%1，%2：关键路径耗时 %3。</translation>
        </message>
        <message>
            <source>%1, against a mean of %2 and a best of %3.</source>
            <translation>%1，而均值为 %2，最高为 %3。</translation>
        </message>
        <message>
            <source>%1, and not every kernel accepts a negative one</source>
            <translation>%1，而并非所有 Kernel 都接受负索引</translation>
        </message>
        <message>
            <source>%1, at %2</source>
            <translation>%1，位于 %2</translation>
        </message>
        <message>
            <source>%1, busy</source>
            <translation>%1 忙碌时间</translation>
        </message>
        <message>
            <source>%1, but only once</source>
            <translation>%1（仅出现一次）</translation>
        </message>
        <message>
            <source>%1, but the axis or the dump is in doubt</source>
            <translation>%1，但轴或 Dump 存疑</translation>
        </message>
        <message>
            <source>%1, chip %2</source>
            <translation>%1，芯片 %2</translation>
        </message>
        <message>
            <source>%1, cut</source>
            <translation>%1，不完整</translation>
        </message>
        <message>
            <source>%1, device %2</source>
            <translation>%1，设备 %2</translation>
        </message>
        <message>
            <source>%1, from its arrival on</source>
            <translation>%1（从到达起）</translation>
        </message>
        <message>
            <source>%1, in all</source>
            <translation>%1合计</translation>
        </message>
        <message>
            <source>%1, on %2</source>
            <translation>%1，采集于 %2</translation>
        </message>
        <message>
            <source>%1, rank %2</source>
            <translation>%1，Rank %2</translation>
        </message>
        <message>
            <source>%1, stage %2</source>
            <translation>%1，Stage %2</translation>
        </message>
        <message>
            <source>%1, step #%2</source>
            <translation>%1，Step #%2</translation>
        </message>
        <message>
            <source>%1, unknown slot</source>
            <translation>%1，槽位未知</translation>
        </message>
        <message>
            <source>%1.</source>
            <translation>%1。</translation>
        </message>
        <message>
            <source>%1. %2</source>
            <translation>%1。%2</translation>
        </message>
        <message>
            <source>%1. All %2 checks ran.</source>
            <translation>%1。%2 项检查均已执行。</translation>
        </message>
        <message>
            <source>%1. Can save: %2. %3</source>
            <translation>%1。可节省：%2。%3</translation>
        </message>
        <message>
            <source>%1. Checks skipped: %3 of %2.</source>
            <translation>%1。%2 项检查中已跳过 %3 项。</translation>
        </message>
        <message>
            <source>%1. Nothing was changed; `faultline save` makes a copy that can be written.</source>
            <translation>%1。未作任何更改；可用 `faultline save` 生成可写的副本。</translation>
        </message>
        <message>
            <source>%1. Skipped: needs %2.</source>
            <translation>%1。已跳过：需要%2。</translation>
        </message>
        <message>
            <source>%1/profiler_config.json is not torch_npu's configuration: it is not JSON, or lacks prof_dir or experimental_config. Delete it; the job writes a new one when it starts.</source>
            <translation>%1/profiler_config.json 不是 torch_npu 的配置：它不是 JSON，或缺少 prof_dir 或 experimental_config。请将其删除；作业启动时会重新生成。</translation>
        </message>
        <message>
            <source>%1:</source>
            <translation>%1：</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <translation>%1：%2</translation>
        </message>
        <message>
            <source>%1: %2 %3</source>
            <translation>%1：%2 %3</translation>
        </message>
        <message>
            <source>%1: %2 is not a valid value</source>
            <translation>%1：%2 不是有效的值</translation>
        </message>
        <message>
            <source>%1: %2 is not a whole number.</source>
            <translation>%1：%2 不是整数。</translation>
        </message>
        <message>
            <source>%1: %2 is not in the range %3</source>
            <translation>%1：%2 不在范围 %3 内</translation>
        </message>
        <message>
            <source>%1: %2 is not one of %3</source>
            <translation>%1：%2 不是可选值（%3）之一</translation>
        </message>
        <message>
            <source>%1: %2 on %3</source>
            <translation>%1：%2（%3）</translation>
        </message>
        <message>
            <source>%1: %2 records, %3 dropped</source>
            <translation>%1：%2 条记录，丢弃 %3 条</translation>
        </message>
        <message>
            <source>%1: No such file or directory</source>
            <translation>%1：没有该文件或目录</translation>
        </message>
        <message>
            <source>%1: an array in Fortran order may have %2 elements at most. Save it with numpy.ascontiguousarray.</source>
            <translation>%1：Fortran 顺序的数组最多只能有 %2 个元素。请经 numpy.ascontiguousarray 转换后再保存。</translation>
        </message>
        <message>
            <source>%1: another import has changed the case meanwhile. Run this one again.</source>
            <translation>%1：另一次导入在此期间修改了该工程。请重新运行本次导入。</translation>
        </message>
        <message>
            <source>%1: avg</source>
            <translation>%1：平均</translation>
        </message>
        <message>
            <source>%1: cannot be created: %2</source>
            <translation>%1：无法创建：%2</translation>
        </message>
        <message>
            <source>%1: cannot be created: %2.</source>
            <translation>%1：无法创建：%2。</translation>
        </message>
        <message>
            <source>%1: cannot be opened: %2</source>
            <translation>%1：无法打开：%2</translation>
        </message>
        <message>
            <source>%1: cannot be read: %2</source>
            <translation>%1：无法读取：%2</translation>
        </message>
        <message>
            <source>%1: cannot be written, since it is not a regular file.</source>
            <translation>%1：无法写入，因为它不是普通文件。</translation>
        </message>
        <message>
            <source>%1: cannot be written: %2</source>
            <translation>%1：无法写入：%2</translation>
        </message>
        <message>
            <source>%1: cannot be written: %2.</source>
            <translation>%1：无法写入：%2。</translation>
        </message>
        <message>
            <source>%1: chip %2 has no address, which several servers need. Set one with hccn_tool.</source>
            <translation>%1：芯片 %2 没有地址，而多机场景需要地址。请用 hccn_tool 设置。</translation>
        </message>
        <message>
            <source>%1: chip %2 has no address. One server does without, except on the first 910.</source>
            <translation>%1：芯片 %2 没有地址。单机场景可以不配地址，初代 910 除外。</translation>
        </message>
        <message>
            <source>%1: chip %2 has two addresses, %3 and %4.</source>
            <translation>%1：芯片 %2 有两个地址：%3 和 %4。</translation>
        </message>
        <message>
            <source>%1: could not be written to its end.</source>
            <translation>%1：未能完整写入。</translation>
        </message>
        <message>
            <source>%1: count</source>
            <translation>%1：次数</translation>
        </message>
        <message>
            <source>%1: does not name its server, so give a server id.</source>
            <translation>%1：未注明属于哪台服务器，请指定服务器 ID。</translation>
        </message>
        <message>
            <source>%1: exists and is not a Faultline case, so it is left as it is.</source>
            <translation>%1：已存在且不是 Faultline 工程，未作改动。</translation>
        </message>
        <message>
            <source>%1: exists, and is neither an empty folder nor an earlier demo.</source>
            <translation>%1：已存在，且既不是空文件夹，也不是先前的演示。</translation>
        </message>
        <message>
            <source>%1: files that hold no tensors are skipped: %2, such as %3.</source>
            <translation>%1：已跳过 %2 个不含张量的文件，例如 %3。</translation>
        </message>
        <message>
            <source>%1: growth cannot be judged. It needs three steps or more, with Python stacks.</source>
            <translation>%1：无法判断增长。需要至少三个 Step，并带有 Python 调用栈。</translation>
        </message>
        <message>
            <source>%1: has no note %2. `faultline note list` gives their ids.</source>
            <translation>%1：没有笔记 %2。可用 `faultline note list` 查看笔记 ID。</translation>
        </message>
        <message>
            <source>%1: has notes that would be lost: %2. Name it among the paths to keep them, or give --force.</source>
            <translation>%1：其中的笔记将会丢失：%2。要保留笔记，请将它也列入路径；否则请指定 --force。</translation>
        </message>
        <message>
            <source>%1: has the layout of %2. Only versions 1.0 and 1.2 with a server_list are checked.</source>
            <translation>%1：其格式属于“%2”。仅检查带 server_list 的 1.0 和 1.2 版本。</translation>
        </message>
        <message>
            <source>%1: holds more than %2 files, which is the limit. Open a folder inside it.</source>
            <translation>%1：文件数超过了 %2 个的上限。请打开其中的子文件夹。</translation>
        </message>
        <message>
            <source>%1: is a case, a history or a profile, so it is left as it is. Choose another name.</source>
            <translation>%1：是工程、历史记录或性能数据，因此保持不变。请另选一个名称。</translation>
        </message>
        <message>
            <source>%1: is larger than 64 MiB, which is the limit.</source>
            <translation>%1：超过 64 MiB 的上限。</translation>
        </message>
        <message>
            <source>%1: is missing or has no addresses. Set them with hccn_tool, or mount the file into the container. A table of one server can do without them if you name its devices.</source>
            <translation>%1：不存在或不含地址。请用 hccn_tool 设置，或将该文件挂载到容器中。单机的表只要指定了设备，也可以不含地址。</translation>
        </message>
        <message>
            <source>%1: is not a rank table, which is a JSON object.</source>
            <translation>%1：不是 Rank Table，Rank Table 应为 JSON 对象。</translation>
        </message>
        <message>
            <source>%1: is not plain JSON, which has neither comments nor trailing commas: %2</source>
            <translation>%1：不是标准 JSON（不允许注释和尾随逗号）：%2</translation>
        </message>
        <message>
            <source>%1: is one of the sources, so it is left as it is. Choose another name.</source>
            <translation>%1：是数据源之一，因此未作改动。请换一个名称。</translation>
        </message>
        <message>
            <source>%1: its schema has code that Faultline never writes, so it is not opened.</source>
            <translation>%1：其表结构含有 Faultline 从不写入的代码，因此未打开。</translation>
        </message>
        <message>
            <source>%1: max</source>
            <translation>%1：最大</translation>
        </message>
        <message>
            <source>%1: min</source>
            <translation>%1：最小</translation>
        </message>
        <message>
            <source>%1: missing or incomplete</source>
            <translation>%1：缺失或不完整</translation>
        </message>
        <message>
            <source>%1: no kernels are recorded in any step. Profile with ProfilerActivity.NPU at Level0 or above.</source>
            <translation>%1：所有 Step 中均未记录 Kernel。请用 ProfilerActivity.NPU 以 Level0 或更高级别采集。</translation>
        </message>
        <message>
            <source>%1: not a Faultline case.</source>
            <translation>%1：不是 Faultline 工程。</translation>
        </message>
        <message>
            <source>%1: not a Faultline history, so it is left as it is.</source>
            <translation>%1：不是 Faultline 历史记录，未作改动。</translation>
        </message>
        <message>
            <source>%1: not every step that another rank has is recorded.</source>
            <translation>%1：缺少其他 Rank 上有的部分 Step。</translation>
        </message>
        <message>
            <source>%1: not sampled here</source>
            <translation>%1：此处无采样</translation>
        </message>
        <message>
            <source>%1: nothing grows in %2 steps.</source>
            <translation>%1：%2 个 Step 内没有增长。</translation>
        </message>
        <message>
            <source>%1: say with --server-id which server of the table it belongs to.</source>
            <translation>%1：请用 --server-id 指明它属于表中的哪台服务器。</translation>
        </message>
        <message>
            <source>%1: the case has changed since it was opened. Open it again.</source>
            <translation>%1：工程在打开后已发生变化。请重新打开。</translation>
        </message>
        <message>
            <source>%1: the case has format %2, and this Faultline reads up to format %3. Open it with a newer release.</source>
            <translation>%1：工程的格式版本为 %2，当前 Faultline 最高支持 %3。请用更新的版本打开。</translation>
        </message>
        <message>
            <source>%1: the case is damaged (%2). Copy it again, or import its sources into a new case. Keep this file if it has notes.</source>
            <translation>%1：工程已损坏（%2）。请重新复制，或将其数据源导入新工程。若其中有笔记，请保留此文件。</translation>
        </message>
        <message>
            <source>%1: the case is damaged or truncated. Copy it again, or import its sources into a new case. Keep this file if it has notes.</source>
            <translation>%1：工程已损坏或被截断。请重新复制，或将其数据源导入新工程。若其中有笔记，请保留此文件。</translation>
        </message>
        <message>
            <source>%1: the data folder cannot be created: %2. Set FAULTLINE_HOME to a folder that you may write to.</source>
            <translation>%1：无法创建数据文件夹：%2。请将 FAULTLINE_HOME 设为有写权限的文件夹。</translation>
        </message>
        <message>
            <source>%1: the dump is cut short, and was read up to the cut.</source>
            <translation>%1：Dump 不完整，已读取到截断处。</translation>
        </message>
        <message>
            <source>%1: the file is truncated.</source>
            <translation>%1：文件被截断。</translation>
        </message>
        <message>
            <source>%1: the files hold no kernels, so the figures are the profiler's own.</source>
            <translation>%1：文件中没有 Kernel，因此数值取自 Profiler 自身的统计。</translation>
        </message>
        <message>
            <source>%1: the files hold no kernels, so the step figures are the profiler's own.</source>
            <translation>%1：文件中没有 Kernel，因此 Step 数据取自 Profiler 自身的统计。</translation>
        </message>
        <message>
            <source>%1: the files hold no trace, so the figures are the profiler's own.</source>
            <translation>%1：文件中没有跟踪数据，因此数值取自 Profiler 自身的统计。</translation>
        </message>
        <message>
            <source>%1: the folder holds no .npy file and no dump.</source>
            <translation>%1：文件夹中没有 .npy 文件，也没有 Dump。</translation>
        </message>
        <message>
            <source>%1: the folder holds no dump.json of msprobe.</source>
            <translation>%1：文件夹中没有 msprobe 的 dump.json。</translation>
        </message>
        <message>
            <source>%1: the history has format %2, and this Faultline reads up to format %3. Open it with a newer release.</source>
            <translation>%1：历史记录的格式版本为 %2，当前 Faultline 最高支持 %3。请用更新的版本打开。</translation>
        </message>
        <message>
            <source>%1: the history is damaged, and is left as it is. Restore it from a backup, or move it away to start a new one.</source>
            <translation>%1：历史记录已损坏，未作改动。请从备份恢复，或将其移走以新建历史记录。</translation>
        </message>
        <message>
            <source>%1: the kernels add up to less computing time than the profiler reports, so their list may be cut short.</source>
            <translation>%1：Kernel 累计的计算时间少于 Profiler 报告的值，Kernel 列表可能不完整。</translation>
        </message>
        <message>
            <source>%1: the name must end in .html, .pdf or .md.</source>
            <translation>%1：文件名必须以 .html、.pdf 或 .md 结尾。</translation>
        </message>
        <message>
            <source>%1: there is no such line. Write FILE:NUMBER.</source>
            <translation>%1：没有这一行。请写成 FILE:NUMBER。</translation>
        </message>
        <message>
            <source>%1: this history is synthetic, and stays apart from real ones.</source>
            <translation>%1：这是合成的历史记录，不能与真实记录混用。</translation>
        </message>
        <message>
            <source>%1: this is your own history.</source>
            <translation>%1：这就是当前使用的历史记录。</translation>
        </message>
        <message>
            <source>%1; only the absolute error passes</source>
            <translation>%1；仅绝对误差达标</translation>
        </message>
        <message>
            <source>%1; only the relative error passes</source>
            <translation>%1；仅相对误差达标</translation>
        </message>
        <message>
            <source>%1; or several, with commas</source>
            <translation>%1；或填写多个，以逗号分隔</translation>
        </message>
        <message>
            <source>%1; the failing instruction is estimated at %2</source>
            <translation>%1；出错指令估计位于 %2</translation>
        </message>
        <message>
            <source>&amp;About Faultline</source>
            <translation>关于 Faultline(&amp;A)</translation>
        </message>
        <message>
            <source>&amp;Back</source>
            <translation>后退(&amp;B)</translation>
        </message>
        <message>
            <source>&amp;Capture</source>
            <translation>采集(&amp;C)</translation>
        </message>
        <message>
            <source>&amp;Chips</source>
            <translation>芯片(&amp;C)</translation>
        </message>
        <message>
            <source>&amp;Close Case</source>
            <translation>关闭工程(&amp;C)</translation>
        </message>
        <message>
            <source>&amp;Command Palette…</source>
            <translation>命令面板(&amp;C)…</translation>
        </message>
        <message>
            <source>&amp;Devices</source>
            <translation>设备(&amp;D)</translation>
        </message>
        <message>
            <source>&amp;Environment</source>
            <translation>环境(&amp;E)</translation>
        </message>
        <message>
            <source>&amp;Export as Chrome Trace…</source>
            <translation>导出为 Chrome 跟踪(&amp;E)…</translation>
        </message>
        <message>
            <source>&amp;File</source>
            <translation>文件(&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Forward</source>
            <translation>前进(&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Help</source>
            <translation>帮助(&amp;H)</translation>
        </message>
        <message>
            <source>&amp;Host</source>
            <translation>主机(&amp;H)</translation>
        </message>
        <message>
            <source>&amp;Keyboard and Mouse</source>
            <translation>键盘和鼠标(&amp;K)</translation>
        </message>
        <message>
            <source>&amp;Light Theme</source>
            <translation>浅色主题(&amp;L)</translation>
        </message>
        <message>
            <source>&amp;Notes</source>
            <translation>笔记(&amp;N)</translation>
        </message>
        <message>
            <source>&amp;Open Folder…</source>
            <translation>打开文件夹(&amp;O)…</translation>
        </message>
        <message>
            <source>&amp;Paste a Log</source>
            <translation>粘贴日志(&amp;P)</translation>
        </message>
        <message>
            <source>&amp;Quit</source>
            <translation>退出(&amp;Q)</translation>
        </message>
        <message>
            <source>&amp;Rank Table</source>
            <translation>Rank Table(&amp;R)</translation>
        </message>
        <message>
            <source>&amp;Redo</source>
            <translation>重做(&amp;R)</translation>
        </message>
        <message>
            <source>&amp;Results</source>
            <translation>结果(&amp;R)</translation>
        </message>
        <message>
            <source>&amp;Rounds</source>
            <translation>轮数(&amp;R)</translation>
        </message>
        <message>
            <source>&amp;Start Page</source>
            <translation>起始页(&amp;S)</translation>
        </message>
        <message>
            <source>&amp;Test</source>
            <translation>测试(&amp;T)</translation>
        </message>
        <message>
            <source>&amp;Time</source>
            <translation>时间(&amp;T)</translation>
        </message>
        <message>
            <source>&amp;Undo</source>
            <translation>撤销(&amp;U)</translation>
        </message>
        <message>
            <source>&amp;View</source>
            <translation>视图(&amp;V)</translation>
        </message>
        <message>
            <source>&amp;Write a Note…</source>
            <translation>写笔记(&amp;W)…</translation>
        </message>
        <message>
            <source>(allocated before the capture)</source>
            <translation>（采集前已分配）</translation>
        </message>
        <message>
            <source>, </source>
            <translation>，</translation>
        </message>
        <message>
            <source>- prints it. Default: a name such as rank_table_4p_4-5-6-7.json</source>
            <translation>- 表示直接打印。默认：形如 rank_table_4p_4-5-6-7.json 的文件名</translation>
        </message>
        <message>
            <source>--at is after --to.</source>
            <translation>--at 晚于 --to。</translation>
        </message>
        <message>
            <source>--fail-on-fault cannot rule out a fault, since logs are missing or could not be read.</source>
            <translation>日志缺失或无法读取，--fail-on-fault 无法排除存在故障的可能。</translation>
        </message>
        <message>
            <source>--from is after --to.</source>
            <translation>--from 晚于 --to。</translation>
        </message>
        <message>
            <source>1 hit</source>
            <translation>1 个匹配项</translation>
        </message>
        <message>
            <source>16 or more rows of device memory that were retired after ECC errors</source>
            <translation>因 ECC 错误被隔离的设备内存行达到 16 行</translation>
        </message>
        <message>
            <source>64 places of device memory that were retired after ECC errors, which is the limit</source>
            <translation>因 ECC 错误被隔离的设备内存位置达到上限 64 处</translation>
        </message>
        <message>
            <source>; </source>
            <translation>；</translation>
        </message>
        <message>
            <source>A</source>
            <translation>A</translation>
        </message>
        <message>
            <source>A .npy file, a dump, or a folder</source>
            <translation>.npy 文件、Dump 或文件夹</translation>
        </message>
        <message>
            <source>A .npy, .pt or safetensors file, a dump, or a folder of them</source>
            <translation>.npy、.pt 或 safetensors 文件、Dump，或包含它们的文件夹</translation>
        </message>
        <message>
            <source>A CDQ queue is in a wrong state</source>
            <translation>CDQ 状态异常</translation>
        </message>
        <message>
            <source>A batch could not be allocated in a CDQ queue</source>
            <translation>CDQ 申请 Batch 异常</translation>
        </message>
        <message>
            <source>A batch takes %1 or more.</source>
            <translation>加载一个 Batch 耗时 %1 或以上。</translation>
        </message>
        <message>
            <source>A bounds check trapped a read on a cube core</source>
            <translation>Cube 核上的读操作被越界检查捕获</translation>
        </message>
        <message>
            <source>A bounds check trapped a read on a vector core</source>
            <translation>Vector 核上的读操作被越界检查捕获</translation>
        </message>
        <message>
            <source>A bounds check trapped a write on a cube core</source>
            <translation>Cube 核上的写操作被越界检查捕获</translation>
        </message>
        <message>
            <source>A bounds check trapped a write on a vector core</source>
            <translation>Vector 核上的写操作被越界检查捕获</translation>
        </message>
        <message>
            <source>A bug in %1 or its tiling: %2.</source>
            <translation>%1 或其 Tiling 存在缺陷：%2。</translation>
        </message>
        <message>
            <source>A call into the driver failed</source>
            <translation>调用驱动接口失败</translation>
        </message>
        <message>
            <source>A call into the kernel's driver (ioctl) failed</source>
            <translation>调用内核驱动（ioctl）失败</translation>
        </message>
        <message>
            <source>A call into the profiler failed</source>
            <translation>调用 Profiling 接口失败</translation>
        </message>
        <message>
            <source>A call into the runtime failed</source>
            <translation>调用 Runtime 接口失败</translation>
        </message>
        <message>
            <source>A callback for a snapshot could not be registered</source>
            <translation>快照回调注册失败</translation>
        </message>
        <message>
            <source>A callback for a snapshot failed</source>
            <translation>快照回调执行失败</translation>
        </message>
        <message>
            <source>A caption: what should the reader see here?</source>
            <translation>说明文字：希望读者在这里看到什么？</translation>
        </message>
        <message>
            <source>A capture ended before a side stream had joined the main one</source>
            <translation>捕获结束时仍有 Stream 未汇合回主 Stream</translation>
        </message>
        <message>
            <source>A capture is running</source>
            <translation>采集正在进行</translation>
        </message>
        <message>
            <source>A capture without steps has no growth per step.</source>
            <translation>采集中没有 Step，无法统计每个 Step 的增长。</translation>
        </message>
        <message>
            <source>A capture would depend on the default stream</source>
            <translation>捕获对默认 Stream 产生了隐式依赖</translation>
        </message>
        <message>
            <source>A captured task depends on work outside the capture</source>
            <translation>被捕获的任务依赖捕获范围之外的任务</translation>
        </message>
        <message>
            <source>A case file; or a profile or bundle, whose automatic case then has the notes</source>
            <translation>工程文件；也可以是性能数据或故障包，此时笔记存入为其自动创建的工程</translation>
        </message>
        <message>
            <source>A chain of small kernels repeats</source>
            <translation>一串小 Kernel 反复出现</translation>
        </message>
        <message>
            <source>A change of the power state failed</source>
            <translation>电源操作失败</translation>
        </message>
        <message>
            <source>A chart that was added to the report is damaged. Delete its note.</source>
            <translation>添加到报告的一张图表已损坏，请删除对应的笔记。</translation>
        </message>
        <message>
            <source>A checked copy of memory or text failed</source>
            <translation>安全函数执行失败</translation>
        </message>
        <message>
            <source>A chip lowers its frequency when it is too hot or short of power. Check its temperature and power with npu-smi, and the host's cooling.</source>
            <translation>芯片过热或供电不足时会降频。请用 npu-smi 查看温度和功耗，并检查主机散热。</translation>
        </message>
        <message>
            <source>A chip that was replaced %1</source>
            <translation>已换下的芯片（%1）</translation>
        </message>
        <message>
            <source>A collection takes %1 or more.</source>
            <translation>单次回收耗时 %1 或以上。</translation>
        </message>
        <message>
            <source>A collective and its RDMA transit both last over %1.</source>
            <translation>集合通信及其 RDMA 传输的耗时均超过 %1。</translation>
        </message>
        <message>
            <source>A collective timed out because %1</source>
            <translation>集合通信超时，原因：%1</translation>
        </message>
        <message>
            <source>A collective timed out, and these logs do not show which rank delayed it.</source>
            <translation>集合通信超时，现有日志无法表明是哪个 Rank 造成了阻塞。</translation>
        </message>
        <message>
            <source>A collective's time includes the part that computing hides, so it can be more than the exposed communication.</source>
            <translation>集合通信的耗时包含被计算掩盖的部分，因此可能大于未掩盖通信。</translation>
        </message>
        <message>
            <source>A command must come first. To open a folder that has a command's name, write ./NAME.</source>
            <translation>命令必须写在最前面。要打开与命令同名的文件夹，请写成 ./NAME。</translation>
        </message>
        <message>
            <source>A command on %1 printed more than 256 MiB, which is the limit.</source>
            <translation>%1 上有命令的输出超过了 256 MiB 的上限。</translation>
        </message>
        <message>
            <source>A connection between ranks failed because %1</source>
            <translation>Rank 之间的连接失败，原因是：%1</translation>
        </message>
        <message>
            <source>A connection failed</source>
            <translation>连接失败</translation>
        </message>
        <message>
            <source>A copy between the process and the kernel failed</source>
            <translation>用户态与内核态之间拷贝失败</translation>
        </message>
        <message>
            <source>A core reported an ECC or parity error in %1; a faulty chip does that, but so does missing synchronization in a kernel.</source>
            <translation>某个核在执行 %1 时上报了 ECC 或奇偶校验错误；芯片故障会导致此错误，Kernel 缺少同步也会。</translation>
        </message>
        <message>
            <source>A critical path needs the kernels of a step: a database, a trace or kernel_details.csv.</source>
            <translation>分析关键路径需要 Step 内的 Kernel 数据：数据库、跟踪文件或 kernel_details.csv。</translation>
        </message>
        <message>
            <source>A die cannot be chosen in single-die mode</source>
            <translation>单 Die 模式下不能指定 Die</translation>
        </message>
        <message>
            <source>A disk is full on %1, so data may be missing. Make room, or choose another staging folder.</source>
            <translation>%1 上有磁盘已满，数据可能缺失。请清理空间，或另选暂存文件夹。</translation>
        </message>
        <message>
            <source>A dump is already running</source>
            <translation>Dump 已在运行</translation>
        </message>
        <message>
            <source>A dump.json of msprobe, or a folder with some</source>
            <translation>msprobe 的 dump.json，或包含它的文件夹</translation>
        </message>
        <message>
            <source>A failure cannot be ruled out</source>
            <translation>无法排除故障</translation>
        </message>
        <message>
            <source>A failure cannot be ruled out: none is in %1, but not every signature could be used.</source>
            <translation>不能排除故障：%1中没有发现故障，但有的日志特征未能使用。</translation>
        </message>
        <message>
            <source>A failure cannot be ruled out: none is in %1, but not everything could be read. %2</source>
            <translation>无法排除故障：%1中没有发现，但有内容未能读取。%2</translation>
        </message>
        <message>
            <source>A fault %1 is blamed on the hardware: %2</source>
            <translation>发生于 %1 的故障归因于硬件：%2</translation>
        </message>
        <message>
            <source>A fault at %1</source>
            <translation>故障发生于 %1</translation>
        </message>
        <message>
            <source>A field in a file is not valid</source>
            <translation>文件中的字段无效</translation>
        </message>
        <message>
            <source>A file could not be opened</source>
            <translation>打开文件失败</translation>
        </message>
        <message>
            <source>A file could not be parsed</source>
            <translation>文件解析失败</translation>
        </message>
        <message>
            <source>A file could not be written</source>
            <translation>写文件失败</translation>
        </message>
        <message>
            <source>A file is not valid or cannot be read</source>
            <translation>文件无效或无法读取</translation>
        </message>
        <message>
            <source>A file lacks a required field</source>
            <translation>文件缺少必需的字段</translation>
        </message>
        <message>
            <source>A file with the tool's output, to keep; - is standard input</source>
            <translation>要一并保存的工具输出文件；- 表示标准输入</translation>
        </message>
        <message>
            <source>A folder for all that it brings. Default: a new one in the data folder</source>
            <translation>存放全部采集结果的文件夹。默认：在数据文件夹中新建</translation>
        </message>
        <message>
            <source>A folder on the host where the collector is built already</source>
            <translation>主机上已编译好采集器的文件夹</translation>
        </message>
        <message>
            <source>A function of the C library failed</source>
            <translation>C 标准库函数执行失败</translation>
        </message>
        <message>
            <source>A fused kernel is taken to last as long as the longest one or two of the chain. It also saves launches, which is not counted.</source>
            <translation>按融合后的耗时等于链中最长的一两个 Kernel 来估算。融合还能减少下发次数，这部分未计入。</translation>
        </message>
        <message>
            <source>A gap of over %1, of which CANN calls fill less than 1%.</source>
            <translation>间隙超过 %1，且其中 CANN 调用占比不足 1%。</translation>
        </message>
        <message>
            <source>A ge_proto_*.txt or ge_onnx_*.pbtxt</source>
            <translation>ge_proto_*.txt 或 ge_onnx_*.pbtxt 文件</translation>
        </message>
        <message>
            <source>A group without scheduling has more than one thread</source>
            <translation>非调度组中有多个线程</translation>
        </message>
        <message>
            <source>A handle is not valid</source>
            <translation>句柄无效</translation>
        </message>
        <message>
            <source>A kernel of %1 or more whose block count is not a multiple of the %2 AI Cores or %3 vector cores.</source>
            <translation>Kernel 耗时 %1 或以上，且 Block 数不是 AI Core 数（%2）或 Vector 核数（%3）的整数倍。</translation>
        </message>
        <message>
            <source>A launch in CANN took %1.</source>
            <translation>CANN 中的一次下发耗时 %1。</translation>
        </message>
        <message>
            <source>A launcher also sends SIGTERM when a rank on another host has failed. Collect the logs of all hosts.</source>
            <translation>其他主机上的 Rank 失败时，启动器也会发送 SIGTERM。请收集所有主机的日志。</translation>
        </message>
        <message>
            <source>A limit was exceeded</source>
            <translation>超出上限</translation>
        </message>
        <message>
            <source>A line includes the functions that it calls.</source>
            <translation>每一行包含它所调用的函数。</translation>
        </message>
        <message>
            <source>A link that is slower than similar ones</source>
            <translation>慢于同类的链路</translation>
        </message>
        <message>
            <source>A matmul failed its checksum on %1</source>
            <translation>%1 上有 Matmul 未通过校验和检查</translation>
        </message>
        <message>
            <source>A mean drop of %1 or more during the cube kernels of one name.</source>
            <translation>同名 Cube Kernel 运行期间平均降频 %1 或以上。</translation>
        </message>
        <message>
            <source>A memory address is not aligned</source>
            <translation>内存地址未对齐</translation>
        </message>
        <message>
            <source>A memory address is not valid</source>
            <translation>内存地址无效</translation>
        </message>
        <message>
            <source>A memory error, most often a lack of device memory</source>
            <translation>内存错误，多为设备内存不足</translation>
        </message>
        <message>
            <source>A message between host and device could not be received</source>
            <translation>Host 与 Device 之间接收消息失败</translation>
        </message>
        <message>
            <source>A message could not be sent between host and device</source>
            <translation>Host 与 Device 之间发送消息失败</translation>
        </message>
        <message>
            <source>A misaligned address was used by %1</source>
            <translation>%1 使用了未对齐的地址</translation>
        </message>
        <message>
            <source>A mixed step holds prefill, and perhaps decode too.</source>
            <translation>混合 Step 包含 Prefill，也可能同时包含 Decode。</translation>
        </message>
        <message>
            <source>A model could not be run</source>
            <translation>模型执行失败</translation>
        </message>
        <message>
            <source>A module includes those inside it. Weights that were allocated before the capture belong to none.</source>
            <translation>模块包含其内部的模块。采集开始前分配的权重不属于任何模块。</translation>
        </message>
        <message>
            <source>A new or empty folder, or an earlier demo; without it, the demo is opened</source>
            <translation>新文件夹、空文件夹或先前的演示；不指定则直接打开演示</translation>
        </message>
        <message>
            <source>A node of the graph is not valid</source>
            <translation>图中的节点无效</translation>
        </message>
        <message>
            <source>A note on this failure (Ctrl+N)</source>
            <translation>为此故障写笔记（Ctrl+N）</translation>
        </message>
        <message>
            <source>A number overflowed on a vector core</source>
            <translation>Vector Core 计算溢出</translation>
        </message>
        <message>
            <source>A number overflowed on an AI Core</source>
            <translation>AI Core 计算溢出</translation>
        </message>
        <message>
            <source>A number overflowed on the device</source>
            <translation>设备上发生计算溢出</translation>
        </message>
        <message>
            <source>A package could not be loaded on the device</source>
            <translation>软件包在 Device 侧加载失败</translation>
        </message>
        <message>
            <source>A package failed its check on the device</source>
            <translation>软件包在 Device 侧校验失败</translation>
        </message>
        <message>
            <source>A part of msprof's export failed, so data may be missing.</source>
            <translation>msprof 的导出部分失败，数据可能缺失。</translation>
        </message>
        <message>
            <source>A partition is not as expected</source>
            <translation>分区状态不符合预期</translation>
        </message>
        <message>
            <source>A pass that fuses operators failed</source>
            <translation>算子融合规则执行失败</translation>
        </message>
        <message>
            <source>A path is not valid</source>
            <translation>路径无效</translation>
        </message>
        <message>
            <source>A pointer is null or not valid</source>
            <translation>指针为空或无效</translation>
        </message>
        <message>
            <source>A process crashed on a CPU.</source>
            <translation>一个进程在 CPU 上崩溃了。</translation>
        </message>
        <message>
            <source>A process ended badly, and no error before that says why. %1 says: %2</source>
            <translation>有进程异常结束，此前没有任何错误说明原因。%1 写道：%2</translation>
        </message>
        <message>
            <source>A process is named twice.</source>
            <translation>有进程被重复指定。</translation>
        </message>
        <message>
            <source>A process on the device did not start in time</source>
            <translation>Device 侧进程启动超时</translation>
        </message>
        <message>
            <source>A process on the device is stuck</source>
            <translation>Device 侧进程卡死</translation>
        </message>
        <message>
            <source>A process that was forked after its parent had opened a device is not recorded. Start such workers by spawn.</source>
            <translation>父进程打开设备之后 fork 出的进程不会被记录。请用 spawn 启动这类工作进程。</translation>
        </message>
        <message>
            <source>A process was killed.</source>
            <translation>一个进程被杀掉了。</translation>
        </message>
        <message>
            <source>A profile does not record the chip's capacity. The shares are of %1 GiB, the smallest usual size that holds this job; --capacity gives another.</source>
            <translation>性能数据没有记录芯片的内存容量。占比按 %1 GiB 计算，这是能容纳此作业的最小常见容量；可用 --capacity 另行指定。</translation>
        </message>
        <message>
            <source>A profile or case</source>
            <translation>性能数据或工程</translation>
        </message>
        <message>
            <source>A profile, fault bundle or log on the host, outside any container:</source>
            <translation>主机上（容器外）的性能数据、故障包或日志：</translation>
        </message>
        <message>
            <source>A program file on the device is damaged</source>
            <translation>Device 侧的程序文件已损坏</translation>
        </message>
        <message>
            <source>A program that the login to %1 starts keeps printing. Send its output to a file.</source>
            <translation>登录 %1 时启动的某个程序一直在输出。请把它的输出重定向到文件。</translation>
        </message>
        <message>
            <source>A quarter of the layer's mean, or less</source>
            <translation>不超过该层均值的四分之一</translation>
        </message>
        <message>
            <source>A rank without a number</source>
            <translation>无编号的 Rank</translation>
        </message>
        <message>
            <source>A regular expression</source>
            <translation>正则表达式</translation>
        </message>
        <message>
            <source>A request for %1 failed, but the program went on. %2.</source>
            <translation>申请 %1 失败，但程序继续运行了。%2。</translation>
        </message>
        <message>
            <source>A required option of ATC is missing or empty</source>
            <translation>ATC 的必选参数缺失或为空</translation>
        </message>
        <message>
            <source>A resource is already in use</source>
            <translation>资源已被使用</translation>
        </message>
        <message>
            <source>A resource is not available</source>
            <translation>资源不可用</translation>
        </message>
        <message>
            <source>A resource of the device could not be allocated</source>
            <translation>无法分配 Device 上的资源</translation>
        </message>
        <message>
            <source>A resource was not found</source>
            <translation>未找到资源</translation>
        </message>
        <message>
            <source>A serial number that no other chip has</source>
            <translation>不与其他芯片重复的序列号</translation>
        </message>
        <message>
            <source>A setting differs: %1.</source>
            <translation>设置不同：%1。</translation>
        </message>
        <message>
            <source>A small job with this cause alone, with none, an inference server, a training that diverged, a memory snapshot, a kernel profile or a serving trace</source>
            <translation>只含此原因的小作业、没有问题的作业、推理服务、发散的训练、内存快照、算子性能数据或服务化性能数据</translation>
        </message>
        <message>
            <source>A snapshot could not be restored</source>
            <translation>快照恢复失败</translation>
        </message>
        <message>
            <source>A snapshot could not be saved</source>
            <translation>快照备份失败</translation>
        </message>
        <message>
            <source>A snapshot does not tell the size of the device. Add the job's log to learn whether something besides PyTorch held memory.</source>
            <translation>快照不包含设备的容量。添加作业日志，可判断是否有 PyTorch 之外的对象占用内存。</translation>
        </message>
        <message>
            <source>A stage computes for %1 of the step time longer than the mean of the others.</source>
            <translation>某个 Stage 的计算耗时比其他 Stage 的均值多出 Step 耗时的 %1。</translation>
        </message>
        <message>
            <source>A step has more than %1 operators, which is the limit for a comparison in sequence.</source>
            <translation>有 Step 的算子数超过 %1，超出了按顺序比较的上限。</translation>
        </message>
        <message>
            <source>A step takes %1 against %2 in the base (%3), which is within the noise.</source>
            <translation>每个 Step 耗时 %1，基线为 %2（%3），差异在噪声范围内。</translation>
        </message>
        <message>
            <source>A step takes %1 against %2 in the base (%3).</source>
            <translation>每个 Step 耗时 %1，基线为 %2（%3）。</translation>
        </message>
        <message>
            <source>A step takes %1 s at the start, and %2 s at the end.</source>
            <translation>开始时每个 Step 耗时 %1 秒，结束时为 %2 秒。</translation>
        </message>
        <message>
            <source>A storage limit was exceeded</source>
            <translation>超出存储上限</translation>
        </message>
        <message>
            <source>A stream could not be bound to a model</source>
            <translation>Stream 绑定模型失败</translation>
        </message>
        <message>
            <source>A stream could not be unbound from a model</source>
            <translation>Stream 与模型解绑失败</translation>
        </message>
        <message>
            <source>A stream was synchronized while a graph was being captured on it</source>
            <translation>在 Stream 上捕获图期间同步了该 Stream</translation>
        </message>
        <message>
            <source>A stream, model or other object belongs to another context</source>
            <translation>Stream、模型等对象属于其他 Context</translation>
        </message>
        <message>
            <source>A stress test is running</source>
            <translation>压力测试正在运行</translation>
        </message>
        <message>
            <source>A stress test needs your attention</source>
            <translation>有压力测试需要处理</translation>
        </message>
        <message>
            <source>A stress test needs your confirmation. In a script, give --yes.</source>
            <translation>压力测试需要确认。在脚本中请指定 --yes。</translation>
        </message>
        <message>
            <source>A subcommand is required</source>
            <translation>请指定子命令</translation>
        </message>
        <message>
            <source>A subscribed thread timed out</source>
            <translation>订阅线程超时</translation>
        </message>
        <message>
            <source>A symbol was not found</source>
            <translation>未找到符号</translation>
        </message>
        <message>
            <source>A system call failed</source>
            <translation>系统调用失败</translation>
        </message>
        <message>
            <source>A task group timed out: a kernel, a copy or a collective</source>
            <translation>任务组超时：可能是 Kernel、拷贝或集合通信</translation>
        </message>
        <message>
            <source>A task inside a model or graph failed</source>
            <translation>模型或图中的某个任务失败</translation>
        </message>
        <message>
            <source>A task's wait timed out, perhaps behind another failure</source>
            <translation>任务等待超时，可能由其他故障引起</translation>
        </message>
        <message>
            <source>A tensor given to %1 is not in this device's memory: %2.</source>
            <translation>传给 %1 的张量不在本设备的内存中：%2。</translation>
        </message>
        <message>
            <source>A tensor's data type is not valid</source>
            <translation>张量的数据类型无效</translation>
        </message>
        <message>
            <source>A tensor's format does not fit</source>
            <translation>张量的 Format 不匹配</translation>
        </message>
        <message>
            <source>A tensor's format is not valid</source>
            <translation>张量的 Format 无效</translation>
        </message>
        <message>
            <source>A tensor's shape is not valid</source>
            <translation>张量的形状无效</translation>
        </message>
        <message>
            <source>A tenth of the layer's median, or less</source>
            <translation>不超过该层中位数的十分之一</translation>
        </message>
        <message>
            <source>A test found this chip degraded %1.</source>
            <translation>%1的测试发现该芯片劣化。</translation>
        </message>
        <message>
            <source>A test is running on that host already.</source>
            <translation>该主机上已有测试在运行。</translation>
        </message>
        <message>
            <source>A test left its voltage changed %1. %2</source>
            <translation>于 %1 进行的测试未恢复其电压。%2</translation>
        </message>
        <message>
            <source>A test that started %1 has no result. It is still running, or it was interrupted and may have left the voltage changed.</source>
            <translation>于 %1 开始的测试没有结果。测试可能仍在运行，也可能已被中断且未恢复电压。</translation>
        </message>
        <message>
            <source>A transfer was not acknowledged in time</source>
            <translation>传输等待 ACK 超时</translation>
        </message>
        <message>
            <source>A trap or a timeout stopped %1; the line that tells them apart is missing.</source>
            <translation>%1 因 Trap 或超时而停止；缺少可区分二者的日志行。</translation>
        </message>
        <message>
            <source>A trap stopped %1, as a failed check in the kernel does, but it left no message.</source>
            <translation>%1 因 Trap 而停止，与 Kernel 内检查失败的表现一致，但未留下任何消息。</translation>
        </message>
        <message>
            <source>A usual request</source>
            <translation>一般请求</translation>
        </message>
        <message>
            <source>A value in a configuration file is not valid</source>
            <translation>配置文件中的取值无效</translation>
        </message>
        <message>
            <source>A wait in the driver timed out</source>
            <translation>驱动等待超时</translation>
        </message>
        <message>
            <source>A wait timed out</source>
            <translation>等待超时</translation>
        </message>
        <message>
            <source>A wait timed out, perhaps behind another failure</source>
            <translation>等待超时，可能由其他故障引起</translation>
        </message>
        <message>
            <source>A wait was interrupted</source>
            <translation>等待被中断</translation>
        </message>
        <message>
            <source>A worker of Ray died. Ray names the OOM killer and SIGSEGV for every death, so its notice does not tell the cause.</source>
            <translation>Ray 的一个 worker 退出了。无论因何退出，Ray 都会提到 OOM killer 和 SIGSEGV，所以这条提示说明不了原因。</translation>
        </message>
        <message>
            <source>AI CPU</source>
            <translation>AI CPU</translation>
        </message>
        <message>
            <source>AI CPU exception; not an AI Core fault</source>
            <translation>AI CPU 异常，并非 AI Core 故障</translation>
        </message>
        <message>
            <source>AI CPU timeout</source>
            <translation>AI CPU 超时</translation>
        </message>
        <message>
            <source>AI CPU timeout; not an AI Core fault</source>
            <translation>AI CPU 超时，并非 AI Core 故障</translation>
        </message>
        <message>
            <source>AI Core</source>
            <translation>AI Core</translation>
        </message>
        <message>
            <source>AI Core (%)</source>
            <translation>AI Core (%)</translation>
        </message>
        <message>
            <source>AI Core exception. A mixed kernel gives it even if a vector core failed</source>
            <translation>AI Core 异常。对于混合 Kernel，即使出错的是 Vector 核也会报此错误</translation>
        </message>
        <message>
            <source>AI Core frequency during cube kernels</source>
            <translation>Cube Kernel 运行时的频率</translation>
        </message>
        <message>
            <source>AI Core frequency levels</source>
            <translation>AI Core 频率档位</translation>
        </message>
        <message>
            <source>AI Core timeout</source>
            <translation>AI Core 超时</translation>
        </message>
        <message>
            <source>AI Core trap</source>
            <translation>AI Core trap</translation>
        </message>
        <message>
            <source>AI Core utilization is unknown, since the driver reports 0 while a profiler runs.</source>
            <translation>AI Core 利用率未知，因为 Profiler 运行期间驱动上报的值为 0。</translation>
        </message>
        <message>
            <source>AI Cores</source>
            <translation>AI Core</translation>
        </message>
        <message>
            <source>AI Cores; 9 to 24 minutes</source>
            <translation>AI Core；9 到 24 分钟</translation>
        </message>
        <message>
            <source>ASCEND_OPP_PATH is not set or is wrong</source>
            <translation>ASCEND_OPP_PATH 未设置或有误</translation>
        </message>
        <message>
            <source>Aborting the device's tasks stopped before it was complete</source>
            <translation>中止设备任务的过程未完成即停止</translation>
        </message>
        <message>
            <source>About Faultline</source>
            <translation>关于 Faultline</translation>
        </message>
        <message>
            <source>Absolute error of %1</source>
            <translation>%1 的绝对误差</translation>
        </message>
        <message>
            <source>Accelerator Core</source>
            <translation>加速器核</translation>
        </message>
        <message>
            <source>Action</source>
            <translation>动作</translation>
        </message>
        <message>
            <source>Active Duration</source>
            <translation>活跃时长</translation>
        </message>
        <message>
            <source>Active Release Time</source>
            <translation>活跃释放时间</translation>
        </message>
        <message>
            <source>Active at Release</source>
            <translation>释放时活跃量</translation>
        </message>
        <message>
            <source>Adam optimizer</source>
            <translation>Adam 优化器</translation>
        </message>
        <message>
            <source>Add F&amp;iles to the Case…</source>
            <translation>添加文件到工程(&amp;I)…</translation>
        </message>
        <message>
            <source>Add Files…</source>
            <translation>添加文件…</translation>
        </message>
        <message>
            <source>Add a Fo&amp;lder to the Case…</source>
            <translation>添加文件夹到工程(&amp;L)…</translation>
        </message>
        <message>
            <source>Add a Folder…</source>
            <translation>添加文件夹…</translation>
        </message>
        <message>
            <source>Add a memory snapshot. With OOM_SNAPSHOT_ENABLE=1, torch_npu writes one when a job runs out of memory.</source>
            <translation>请添加内存快照。设置 OOM_SNAPSHOT_ENABLE=1 后，torch_npu 会在内存不足时写出快照。</translation>
        </message>
        <message>
            <source>Add a note</source>
            <translation>添加笔记</translation>
        </message>
        <message>
            <source>Add a replica, or lower the rate of requests.</source>
            <translation>增加副本，或降低请求速率。</translation>
        </message>
        <message>
            <source>Add an OPPROF_* folder of msprof op. The command faultline capture kernel records one.</source>
            <translation>请添加 msprof op 的 OPPROF_* 文件夹。可用 faultline capture kernel 命令采集。</translation>
        </message>
        <message>
            <source>Add the folder with the ms_service_*.db files that msServiceProfiler has written.</source>
            <translation>请添加 msServiceProfiler 写出的、含 ms_service_*.db 文件的文件夹。</translation>
        </message>
        <message>
            <source>Add the job's profile with File &gt; Add a Folder to the Case: an *_ascend_pt or PROF_* folder, exported as text or as a database, or a trace in JSON.</source>
            <translation>通过“文件 &gt; 添加文件夹到工程”添加作业的性能数据：可以是导出为文本或数据库的 *_ascend_pt、PROF_* 文件夹，也可以是 JSON 格式的跟踪。</translation>
        </message>
        <message>
            <source>Add this view to the report…</source>
            <translation>将此视图添加到报告…</translation>
        </message>
        <message>
            <source>Add to Report…</source>
            <translation>添加到报告…</translation>
        </message>
        <message>
            <source>Add to the Report</source>
            <translation>添加到报告</translation>
        </message>
        <message>
            <source>Add up the kernel's buffers for these shapes, and shrink the tile if they do not fit.</source>
            <translation>按这些形状算出 Kernel 各缓冲区的总大小，放不下就缩小分块。</translation>
        </message>
        <message>
            <source>Add, list or remove the notes of a case</source>
            <translation>添加、列出或删除工程的笔记</translation>
        </message>
        <message>
            <source>Added to the report</source>
            <translation>添加到报告的内容</translation>
        </message>
        <message>
            <source>Adding up the kernels</source>
            <translation>正在汇总 Kernel</translation>
        </message>
        <message>
            <source>Adding up the operators</source>
            <translation>正在汇总算子</translation>
        </message>
        <message>
            <source>Address</source>
            <translation>地址</translation>
        </message>
        <message>
            <source>Advice</source>
            <translation>建议</translation>
        </message>
        <message>
            <source>After</source>
            <translation>执行后</translation>
        </message>
        <message>
            <source>After a test</source>
            <translation>测试后</translation>
        </message>
        <message>
            <source>Against its median</source>
            <translation>相对其中位数</translation>
        </message>
        <message>
            <source>Agrees</source>
            <translation>一致</translation>
        </message>
        <message>
            <source>Align host clocks</source>
            <translation>对齐主机时钟</translation>
        </message>
        <message>
            <source>Align ranks</source>
            <translation>对齐 Rank</translation>
        </message>
        <message>
            <source>Align this end with the base</source>
            <translation>将此终点与基准对齐</translation>
        </message>
        <message>
            <source>Align this start with the base</source>
            <translation>将此起点与基准对齐</translation>
        </message>
        <message>
            <source>Aligned</source>
            <translation>已对齐</translation>
        </message>
        <message>
            <source>Alive at the peak</source>
            <translation>峰值时未释放的分配</translation>
        </message>
        <message>
            <source>All %1 pairs of dumps agree.</source>
            <translation>全部 %1 对 Dump 都一致。</translation>
        </message>
        <message>
            <source>All %1 ranks in these logs failed in the same way, so look for a cause that they share. %2</source>
            <translation>这些日志中的全部 %1 个 Rank 都以同样的方式失败，请查找它们共同的原因。%2</translation>
        </message>
        <message>
            <source>All %1 tensors agree.</source>
            <translation>%1 个张量全部一致。</translation>
        </message>
        <message>
            <source>All AI Core faults and other problems in the logs, with those that follow from another.</source>
            <translation>日志中所有的 AI Core 故障和其他问题，包括连带故障。</translation>
        </message>
        <message>
            <source>All MSTX domains but these</source>
            <translation>除这些之外的所有 MSTX 域</translation>
        </message>
        <message>
            <source>All chips: tests and faults a day</source>
            <translation>全部芯片：每日测试数和故障数</translation>
        </message>
        <message>
            <source>All files</source>
            <translation>全部文件</translation>
        </message>
        <message>
            <source>All findings and checks</source>
            <translation>全部性能问题和检查项</translation>
        </message>
        <message>
            <source>All findings on speed are dismissed.</source>
            <translation>所有性能问题均已忽略。</translation>
        </message>
        <message>
            <source>All groups</source>
            <translation>全部通信域</translation>
        </message>
        <message>
            <source>All hosts</source>
            <translation>全部主机</translation>
        </message>
        <message>
            <source>All idle time of the device is counted, so a fix may save less.</source>
            <translation>这里计入了 Device 的全部空闲时间，实际收益可能更少。</translation>
        </message>
        <message>
            <source>All is in order on %1.</source>
            <translation>%1 一切正常。</translation>
        </message>
        <message>
            <source>All its stays in the queue of waiting requests, also after a preemption.</source>
            <translation>在等待队列中停留的总时间，包括被抢占之后。</translation>
        </message>
        <message>
            <source>All lanes are hidden.</source>
            <translation>所有泳道均已隐藏。</translation>
        </message>
        <message>
            <source>All levels</source>
            <translation>全部级别</translation>
        </message>
        <message>
            <source>All modules</source>
            <translation>全部模块</translation>
        </message>
        <message>
            <source>All operators</source>
            <translation>全部算子</translation>
        </message>
        <message>
            <source>All other axes</source>
            <translation>其余各轴</translation>
        </message>
        <message>
            <source>All processes</source>
            <translation>全部进程</translation>
        </message>
        <message>
            <source>All ranks</source>
            <translation>全部 Rank</translation>
        </message>
        <message>
            <source>All steps</source>
            <translation>全部 Step</translation>
        </message>
        <message>
            <source>All tests</source>
            <translation>全部测试</translation>
        </message>
        <message>
            <source>All time in HCCL's waiting tasks.</source>
            <translation>HCCL 等待任务的总耗时。</translation>
        </message>
        <message>
            <source>All times but the total are medians.</source>
            <translation>除总耗时外，各项时间均为中位数。</translation>
        </message>
        <message>
            <source>All with an address; or such as 4-7</source>
            <translation>所有配有地址的设备；或填写如 4-7</translation>
        </message>
        <message>
            <source>All; or names with commas</source>
            <translation>全部；或填写名称，以逗号分隔</translation>
        </message>
        <message>
            <source>All; or physical ids, such as 0,2,4-7</source>
            <translation>全部；或填写物理 ID，例如 0,2,4-7</translation>
        </message>
        <message>
            <source>Allocated</source>
            <translation>已分配</translation>
        </message>
        <message>
            <source>Allocated at Release</source>
            <translation>释放时已分配量</translation>
        </message>
        <message>
            <source>Allocated at the Start</source>
            <translation>开始时已分配量</translation>
        </message>
        <message>
            <source>Allocated at the peak</source>
            <translation>峰值时已分配</translation>
        </message>
        <message>
            <source>Allocated before the recording</source>
            <translation>记录开始前已分配</translation>
        </message>
        <message>
            <source>Allocated by</source>
            <translation>分配者</translation>
        </message>
        <message>
            <source>Allocating and freeing device memory</source>
            <translation>设备内存的分配与释放</translation>
        </message>
        <message>
            <source>Allocation Time</source>
            <translation>分配时间</translation>
        </message>
        <message>
            <source>Allocations</source>
            <translation>分配</translation>
        </message>
        <message>
            <source>Allocations that do not fit the final state, and are not counted: %1.</source>
            <translation>与最终状态不符、未被计入的分配：%1。</translation>
        </message>
        <message>
            <source>Allocator</source>
            <translation>分配器</translation>
        </message>
        <message>
            <source>Also have msaicerr run the failed kernel again, on this device</source>
            <translation>同时让 msaicerr 在此设备上重新运行出错的 Kernel</translation>
        </message>
        <message>
            <source>Also in its slot</source>
            <translation>同槽位的其他芯片</translation>
        </message>
        <message>
            <source>Also print cores, registers, arguments, tensors, graph and checks</source>
            <translation>同时打印核、寄存器、参数、张量、图和检查项</translation>
        </message>
        <message>
            <source>Also the tools' raw output</source>
            <translation>同时包含工具的原始输出</translation>
        </message>
        <message>
            <source>Also these files of each host, such as the consoles: 'logs/rank-*.txt'</source>
            <translation>同时收集每台主机上的这些文件，例如控制台输出：'logs/rank-*.txt'</translation>
        </message>
        <message>
            <source>Also train a tiny network on the first visible NPU, with torch_npu or MindSpore</source>
            <translation>同时用 torch_npu 或 MindSpore 在第一个可见的 NPU 上训练一个微型网络</translation>
        </message>
        <message>
            <source>Also write the verdicts as JUnit XML, for a CI server</source>
            <translation>同时将结论写为 JUnit XML，供 CI 服务器使用</translation>
        </message>
        <message>
            <source>Alt+drag, drag on the minimap</source>
            <translation>Alt+拖动、在缩略图上拖动</translation>
        </message>
        <message>
            <source>An AI CPU operator timed out while the device was out of memory</source>
            <translation>AI CPU 算子超时，同时设备内存不足</translation>
        </message>
        <message>
            <source>An AI Core error stopped %1, but these lines do not say why.</source>
            <translation>%1 因 AI Core 错误而中止，但这些日志行未说明原因。</translation>
        </message>
        <message>
            <source>An AI Core error stopped %1.</source>
            <translation>%1 因 AI Core 错误而中止。</translation>
        </message>
        <message>
            <source>An AI Core error together with a hardware event</source>
            <translation>AI Core 错误，并伴有硬件事件</translation>
        </message>
        <message>
            <source>An OPPROF_* folder of msprof op</source>
            <translation>msprof op 的 OPPROF_* 文件夹</translation>
        </message>
        <message>
            <source>An access to another device's memory failed in %1, so a peer or a link probably failed first.</source>
            <translation>%1 访问其他设备的内存失败，很可能是对端或链路先出了故障。</translation>
        </message>
        <message>
            <source>An action on a file failed</source>
            <translation>文件操作失败</translation>
        </message>
        <message>
            <source>An action on memory failed</source>
            <translation>内存操作失败</translation>
        </message>
        <message>
            <source>An argument for image preprocessing (AIPP) is not valid</source>
            <translation>AIPP 参数无效</translation>
        </message>
        <message>
            <source>An argument has a value that is not allowed</source>
            <translation>参数取值不合法</translation>
        </message>
        <message>
            <source>An argument has the wrong type</source>
            <translation>参数类型有误</translation>
        </message>
        <message>
            <source>An argument of a call into AscendCL is not valid</source>
            <translation>调用 AscendCL 接口的参数无效</translation>
        </message>
        <message>
            <source>An argument of a call into the driver is not valid</source>
            <translation>调用驱动接口的参数无效</translation>
        </message>
        <message>
            <source>An argument of a call into the runtime is not valid</source>
            <translation>调用 Runtime 时有参数无效</translation>
        </message>
        <message>
            <source>An argument of an operator is not valid</source>
            <translation>算子的参数无效</translation>
        </message>
        <message>
            <source>An argument of an operator is null</source>
            <translation>算子的参数为空指针</translation>
        </message>
        <message>
            <source>An argument of the call is not valid</source>
            <translation>调用的参数无效</translation>
        </message>
        <message>
            <source>An assertion failed in %1: %2</source>
            <translation>%1 中断言失败：%2</translation>
        </message>
        <message>
            <source>An atomic add overflowed in %1; the chip reports that like a bad address.</source>
            <translation>%1 中的原子加发生溢出；芯片会将其按地址错误上报。</translation>
        </message>
        <message>
            <source>An attribute of an operator has a wrong length</source>
            <translation>算子的属性长度有误</translation>
        </message>
        <message>
            <source>An attribute of an operator has a wrong value</source>
            <translation>算子的属性值有误</translation>
        </message>
        <message>
            <source>An earlier attempt did not have it, which points to randomness or the hardware.</source>
            <translation>之前的一次尝试中没有出现，说明原因可能是随机性或硬件。</translation>
        </message>
        <message>
            <source>An earlier attempt had it at the same step, which points to the data or the code.</source>
            <translation>之前的一次尝试在同一个 Step 也出现了，说明原因在数据或代码。</translation>
        </message>
        <message>
            <source>An earlier chip</source>
            <translation>以前的芯片</translation>
        </message>
        <message>
            <source>An earlier error made the capture invalid</source>
            <translation>之前的错误导致捕获失效</translation>
        </message>
        <message>
            <source>An environment variable is not valid</source>
            <translation>环境变量无效</translation>
        </message>
        <message>
            <source>An error in memory access over the unified bus (UB)</source>
            <translation>通过灵衢总线（UB）访问内存出错</translation>
        </message>
        <message>
            <source>An estimate of what a fix can win in one step, on the rank that it costs most. It may save less, and the gains of several causes do not add up.</source>
            <translation>在受影响最大的 Rank 上，修复后每个 Step 可节省时间的估计值。实际收益可能更少，多个原因的收益也不能相加。</translation>
        </message>
        <message>
            <source>An exception dump has the values of the tensors. Run the job under asys launch --task="COMMAND".</source>
            <translation>异常 Dump 中有张量的值。请用 asys launch --task="COMMAND" 运行作业。</translation>
        </message>
        <message>
            <source>An exception dump, from data-dump/&lt;device&gt;/, or a .npy, .pt or safetensors file</source>
            <translation>data-dump/&lt;device&gt;/ 下的异常 Dump，或 .npy、.pt、safetensors 文件</translation>
        </message>
        <message>
            <source>An illegal instruction was met in %1</source>
            <translation>%1 中遇到非法指令</translation>
        </message>
        <message>
            <source>An import is running. Wait for it, or cancel it.</source>
            <translation>正在导入。请等待其完成，或将其取消。</translation>
        </message>
        <message>
            <source>An index is out of range in %1.</source>
            <translation>%1 中有索引越界。</translation>
        </message>
        <message>
            <source>An index is out of range in %1: %2.</source>
            <translation>%1 中索引越界：%2。</translation>
        </message>
        <message>
            <source>An index is probably out of range: %1 accessed global memory at an invalid address.</source>
            <translation>很可能是索引越界：%1 访问了无效的全局内存地址。</translation>
        </message>
        <message>
            <source>An input holds -inf, as a mask does, and its %1 is not finite.</source>
            <translation>有一个输入像 Mask 一样含有 -inf，而它的 %1 不是有限值。</translation>
        </message>
        <message>
            <source>An input tensor of the graph is not valid</source>
            <translation>图的输入张量无效</translation>
        </message>
        <message>
            <source>An instruction was given an invalid parameter in %1</source>
            <translation>%1 中有指令的参数无效</translation>
        </message>
        <message>
            <source>An internal error of AscendCL</source>
            <translation>AscendCL 内部错误</translation>
        </message>
        <message>
            <source>An internal error of AscendCL, often because CANN's compiler did not start</source>
            <translation>AscendCL 内部错误，常因 CANN 的编译器未能启动</translation>
        </message>
        <message>
            <source>An internal error of an operator</source>
            <translation>算子内部错误</translation>
        </message>
        <message>
            <source>An internal error of the AI CPU</source>
            <translation>AI CPU 内部错误</translation>
        </message>
        <message>
            <source>An internal error of the device's task scheduler</source>
            <translation>设备的任务调度器内部错误</translation>
        </message>
        <message>
            <source>An internal error of the driver</source>
            <translation>驱动内部错误</translation>
        </message>
        <message>
            <source>An internal error of the graph engine, often because an operator did not compile</source>
            <translation>图引擎内部错误，常因算子编译失败</translation>
        </message>
        <message>
            <source>An internal error of the management library (DCMI)</source>
            <translation>DCMI 内部错误</translation>
        </message>
        <message>
            <source>An internal error of the runtime</source>
            <translation>Runtime 内部错误</translation>
        </message>
        <message>
            <source>An internal error of torch_npu</source>
            <translation>torch_npu 内部错误</translation>
        </message>
        <message>
            <source>An on-chip buffer was overrun by %1</source>
            <translation>%1 越界访问了片上缓冲区</translation>
        </message>
        <message>
            <source>An operator could not create its executor</source>
            <translation>算子创建执行器失败</translation>
        </message>
        <message>
            <source>An operator could not infer its output's shape</source>
            <translation>算子无法推导输出的 Shape</translation>
        </message>
        <message>
            <source>An operator did not compile</source>
            <translation>算子编译失败</translation>
        </message>
        <message>
            <source>An operator did not hand its executor to the caller</source>
            <translation>算子未把执行器移交给调用方</translation>
        </message>
        <message>
            <source>An operator got a list of the wrong length</source>
            <translation>算子的列表参数长度有误</translation>
        </message>
        <message>
            <source>An operator got a tensor of the wrong data type</source>
            <translation>算子的张量数据类型有误</translation>
        </message>
        <message>
            <source>An operator got a tensor of the wrong format</source>
            <translation>算子的张量 Format 有误</translation>
        </message>
        <message>
            <source>An operator got a tensor of the wrong shape</source>
            <translation>算子的张量形状有误</translation>
        </message>
        <message>
            <source>An operator got a tensor of the wrong size</source>
            <translation>算子的张量大小有误</translation>
        </message>
        <message>
            <source>An operator got a tensor with the wrong number of dimensions</source>
            <translation>算子的张量维数有误</translation>
        </message>
        <message>
            <source>An operator got a tensor with the wrong strides</source>
            <translation>算子的张量 stride 有误</translation>
        </message>
        <message>
            <source>An operator got fewer attributes than its JSON file lists</source>
            <translation>算子的属性少于其 JSON 文件中的定义</translation>
        </message>
        <message>
            <source>An operator got more attributes than its JSON file lists</source>
            <translation>算子的属性多于其 JSON 文件中的定义</translation>
        </message>
        <message>
            <source>An operator got the wrong number of tensors</source>
            <translation>算子的张量个数有误</translation>
        </message>
        <message>
            <source>An operator has more than 32 inputs</source>
            <translation>算子的输入超过 32 个</translation>
        </message>
        <message>
            <source>An operator has the wrong number of attributes</source>
            <translation>算子的属性个数有误</translation>
        </message>
        <message>
            <source>An operator lacks a required attribute</source>
            <translation>算子缺少必需的属性</translation>
        </message>
        <message>
            <source>An operator lacks a required input</source>
            <translation>算子缺少必需的输入</translation>
        </message>
        <message>
            <source>An operator met a null pointer, often because its kernels are not installed</source>
            <translation>算子遇到空指针，常因未安装其 Kernel</translation>
        </message>
        <message>
            <source>An operator's JSON file in the kernels package could not be loaded</source>
            <translation>无法加载 kernels 包中算子的 JSON 文件</translation>
        </message>
        <message>
            <source>An operator's JSON file is not valid</source>
            <translation>算子的 JSON 文件无效</translation>
        </message>
        <message>
            <source>An operator's JSON file lacks a field</source>
            <translation>算子的 JSON 文件缺少字段</translation>
        </message>
        <message>
            <source>An operator's JSON file names a data type that is not valid</source>
            <translation>算子 JSON 文件中的数据类型无效</translation>
        </message>
        <message>
            <source>An operator's JSON file names a format that is not valid</source>
            <translation>算子 JSON 文件中的 Format 无效</translation>
        </message>
        <message>
            <source>An operator's binary file could not be parsed</source>
            <translation>算子的二进制文件解析失败</translation>
        </message>
        <message>
            <source>An operator's call into the runtime failed</source>
            <translation>算子调用 Runtime 失败</translation>
        </message>
        <message>
            <source>An operator's implementation mode is not valid</source>
            <translation>算子的实现模式无效</translation>
        </message>
        <message>
            <source>An operator's kernel type is not valid</source>
            <translation>算子的 Kernel 类型无效</translation>
        </message>
        <message>
            <source>An operator's task type is not valid</source>
            <translation>算子的任务类型无效</translation>
        </message>
        <message>
            <source>An operator's tiling failed</source>
            <translation>算子的 Tiling 失败</translation>
        </message>
        <message>
            <source>An operator's time on the host includes the operators inside it.</source>
            <translation>算子在 Host 侧的耗时包含其内部的算子。</translation>
        </message>
        <message>
            <source>An option names a node that the model does not have</source>
            <translation>参数指定的节点在模型中不存在</translation>
        </message>
        <message>
            <source>An option of ATC has a value that is not allowed</source>
            <translation>ATC 参数的取值不合法</translation>
        </message>
        <message>
            <source>An option of the graph engine or of ATC is not valid</source>
            <translation>图引擎或 ATC 的参数无效</translation>
        </message>
        <message>
            <source>An option of the operator compiler is not valid</source>
            <translation>算子编译选项无效</translation>
        </message>
        <message>
            <source>An output tensor of the graph is not valid</source>
            <translation>图的输出张量无效</translation>
        </message>
        <message>
            <source>An upgrade is in progress</source>
            <translation>正在升级</translation>
        </message>
        <message>
            <source>Another check failed. %1: %2.</source>
            <translation>另有一项检查未通过。%1：%2。</translation>
        </message>
        <message>
            <source>Another chip has been seen in its slot.</source>
            <translation>其槽位上已出现另一个芯片。</translation>
        </message>
        <message>
            <source>Another kernel that overwrote the code in memory would look the same.</source>
            <translation>若内存中的代码被其他 Kernel 改写，现象也会相同。</translation>
        </message>
        <message>
            <source>Another of the same form</source>
            <translation>同一格式的另一个文件</translation>
        </message>
        <message>
            <source>Another profiler has subscribed to MSPTI in the job.</source>
            <translation>作业中已有其他 Profiler 订阅了 MSPTI。</translation>
        </message>
        <message>
            <source>Another rank or a link</source>
            <translation>其他 Rank 或链路</translation>
        </message>
        <message>
            <source>Another run of the baseline, which shows the natural spread</source>
            <translation>基线的另一次运行，用于衡量自然波动</translation>
        </message>
        <message>
            <source>Answers on jobs that run on Huawei Ascend NPUs. Your files are only read.</source>
            <translation>为华为昇腾 NPU 上的作业找到答案。只读取文件，不作修改。</translation>
        </message>
        <message>
            <source>Any assessment</source>
            <translation>全部评估结果</translation>
        </message>
        <message>
            <source>Any copy between chips of over 512 bytes. Aligning is taken to win a quarter of their time.</source>
            <translation>任何超过 512 字节的片间拷贝。按对齐后可省去四分之一耗时来估算。</translation>
        </message>
        <message>
            <source>Any, if the longest takes %1 or more.</source>
            <translation>最长的一个耗时 %1 或以上即报告。</translation>
        </message>
        <message>
            <source>Arguments</source>
            <translation>参数</translation>
        </message>
        <message>
            <source>Arguments that differ (%1): %2</source>
            <translation>不同的参数（%1 个）：%2</translation>
        </message>
        <message>
            <source>Arguments unchanged</source>
            <translation>参数未被改动</translation>
        </message>
        <message>
            <source>Arrange the ranks</source>
            <translation>Rank 的排列方式</translation>
        </message>
        <message>
            <source>As --aic-metrics of msprof op. Default: Roofline</source>
            <translation>同 msprof op 的 --aic-metrics。默认：Roofline</translation>
        </message>
        <message>
            <source>As above</source>
            <translation>同上</translation>
        </message>
        <message>
            <source>As in a shell: python train.py</source>
            <translation>与 shell 中写法相同：python train.py</translation>
        </message>
        <message>
            <source>As in msprof op, a GB is 2^30 bytes here. It is the mean over the blocks.</source>
            <translation>与 msprof op 一致，此处 1 GB 为 2^30 字节。取各 Block 的均值。</translation>
        </message>
        <message>
            <source>As in your shell; or choose or type a folder</source>
            <translation>与你的 shell 相同；也可选择或输入文件夹</translation>
        </message>
        <message>
            <source>As low as %1 of %2.</source>
            <translation>最低降至 %1，额定为 %2。</translation>
        </message>
        <message>
            <source>As note list gives it</source>
            <translation>以 note list 列出的为准</translation>
        </message>
        <message>
            <source>As npu-smi names it, such as 910B3</source>
            <translation>与 npu-smi 显示的名称一致，如 910B3</translation>
        </message>
        <message>
            <source>As ssh knows it; default: this machine</source>
            <translation>ssh 所用的主机名；默认：本机</translation>
        </message>
        <message>
            <source>As ssh knows them; default: this machine</source>
            <translation>ssh 所用的各主机名；默认：本机</translation>
        </message>
        <message>
            <source>As stress history gives it</source>
            <translation>以 stress history 列出的为准</translation>
        </message>
        <message>
            <source>As the framework names the group, or else as its collectives suggest.</source>
            <translation>取自框架对通信域的命名；没有命名时根据其中的集合通信推断。</translation>
        </message>
        <message>
            <source>As the host reaches it, such as http://127.0.0.1:8000</source>
            <translation>从该主机访问时的地址，如 http://127.0.0.1:8000</translation>
        </message>
        <message>
            <source>As the profiler's option: db (the default), or text for JSON and CSV</source>
            <translation>同 Profiler 的选项：db（默认），或 text（生成 JSON 和 CSV）</translation>
        </message>
        <message>
            <source>As the tool decides</source>
            <translation>由工具决定</translation>
        </message>
        <message>
            <source>AscendCL was finalised twice</source>
            <translation>AscendCL 重复去初始化</translation>
        </message>
        <message>
            <source>AscendCL was initialised twice</source>
            <translation>AscendCL 被重复初始化</translation>
        </message>
        <message>
            <source>AscendCL was not initialised before the call</source>
            <translation>调用前未初始化 AscendCL</translation>
        </message>
        <message>
            <source>Asking %1…</source>
            <translation>正在查询 %1…</translation>
        </message>
        <message>
            <source>Asking the server to start</source>
            <translation>正在请求服务开始采集</translation>
        </message>
        <message>
            <source>Assessment</source>
            <translation>评估</translation>
        </message>
        <message>
            <source>At event %1.</source>
            <translation>位于事件 %1。</translation>
        </message>
        <message>
            <source>At least one and a half times as long as a kernel with the same operations and a similar size.</source>
            <translation>耗时至少是计算量相同、数据量相近的 Kernel 的 1.5 倍。</translation>
        </message>
        <message>
            <source>At once</source>
            <translation>立即</translation>
        </message>
        <message>
            <source>At the End</source>
            <translation>结束时</translation>
        </message>
        <message>
            <source>At the peak, which is event %1.</source>
            <translation>位于峰值，即事件 %1。</translation>
        </message>
        <message>
            <source>Attach with --pid.</source>
            <translation>请用 --pid 附加。</translation>
        </message>
        <message>
            <source>Attach: a running job</source>
            <translation>附加：运行中的作业</translation>
        </message>
        <message>
            <source>Attaching</source>
            <translation>正在附加</translation>
        </message>
        <message>
            <source>Attempt</source>
            <translation>尝试</translation>
        </message>
        <message>
            <source>Attention with a mask of 2048 × 2048 is taken to be causal, and its backward pass to cost 2.5 times its forward pass.</source>
            <translation>Mask 为 2048 × 2048 的 Attention 按因果 Attention 计算，其反向的计算量按前向的 2.5 倍计。</translation>
        </message>
        <message>
            <source>Attribute</source>
            <translation>属性</translation>
        </message>
        <message>
            <source>Attributes that differ: %1.</source>
            <translation>不一致的属性：%1。</translation>
        </message>
        <message>
            <source>Author</source>
            <translation>作者</translation>
        </message>
        <message>
            <source>Average</source>
            <translation>平均值</translation>
        </message>
        <message>
            <source>Avg</source>
            <translation>平均值</translation>
        </message>
        <message>
            <source>B</source>
            <translation>B</translation>
        </message>
        <message>
            <source>Back</source>
            <translation>后退</translation>
        </message>
        <message>
            <source>Back to all ranks</source>
            <translation>返回全部 Rank</translation>
        </message>
        <message>
            <source>Back to all steps</source>
            <translation>返回全部 Step</translation>
        </message>
        <message>
            <source>Backward</source>
            <translation>反向</translation>
        </message>
        <message>
            <source>Backward pass</source>
            <translation>反向</translation>
        </message>
        <message>
            <source>Bad data reached %1: %2.</source>
            <translation>%1 收到了异常数据：%2。</translation>
        </message>
        <message>
            <source>Bandwidth</source>
            <translation>带宽</translation>
        </message>
        <message>
            <source>Bandwidth (GB/s)</source>
            <translation>带宽（GB/s）</translation>
        </message>
        <message>
            <source>Bandwidth across ranks</source>
            <translation>各 Rank 的带宽</translation>
        </message>
        <message>
            <source>Base</source>
            <translation>基线</translation>
        </message>
        <message>
            <source>Base Avg</source>
            <translation>基线平均值</translation>
        </message>
        <message>
            <source>Base Count</source>
            <translation>基线次数</translation>
        </message>
        <message>
            <source>Base Max</source>
            <translation>基线最大值</translation>
        </message>
        <message>
            <source>Base Min</source>
            <translation>基线最小值</translation>
        </message>
        <message>
            <source>Base: %1</source>
            <translation>基线：%1</translation>
        </message>
        <message>
            <source>Base: a normal rank</source>
            <translation>基线：正常卡</translation>
        </message>
        <message>
            <source>Batch</source>
            <translation>Batch</translation>
        </message>
        <message>
            <source>Batch %1 of size %2: %3</source>
            <translation>Batch %1，大小 %2：%3</translation>
        </message>
        <message>
            <source>Batch size</source>
            <translation>Batch 大小</translation>
        </message>
        <message>
            <source>Batches</source>
            <translation>Batch</translation>
        </message>
        <message>
            <source>Before</source>
            <translation>执行前</translation>
        </message>
        <message>
            <source>Before a restart</source>
            <translation>重启之前</translation>
        </message>
        <message>
            <source>Before any job uses the chip, run as root on its host, outside containers: asys config -d=%1 --restore --stress_detect. Or reboot the host.</source>
            <translation>在任何作业使用该芯片之前，请在其主机上（容器外）以 root 身份运行：asys config -d=%1 --restore --stress_detect。也可重启主机。</translation>
        </message>
        <message>
            <source>Before fusion</source>
            <translation>融合前</translation>
        </message>
        <message>
            <source>Before its first batch</source>
            <translation>首个 Batch 之前</translation>
        </message>
        <message>
            <source>Before that, its host spent %1 in %2.</source>
            <translation>在此之前，其主机在 %2 中耗时 %1。</translation>
        </message>
        <message>
            <source>Begin after</source>
            <translation>延迟开始</translation>
        </message>
        <message>
            <source>Begin just above this line</source>
            <translation>从此行上方不远处开始</translation>
        </message>
        <message>
            <source>Begin to record this much later</source>
            <translation>延迟指定秒数后开始记录</translation>
        </message>
        <message>
            <source>Begin with what only this stage has: %1. %2</source>
            <translation>先处理只有该 Stage 才有的问题：%1。%2</translation>
        </message>
        <message>
            <source>Below %1</source>
            <translation>小于 %1</translation>
        </message>
        <message>
            <source>Below %1 of the median of links with the same transport and a similar size.</source>
            <translation>低于传输类型相同、数据量相近的链路中位数的 %1。</translation>
        </message>
        <message>
            <source>Below %1, for 1 MB or more.</source>
            <translation>数据量达到 1 MB 或以上时低于 %1。</translation>
        </message>
        <message>
            <source>Between device tasks</source>
            <translation>设备任务之间</translation>
        </message>
        <message>
            <source>Between host calls</source>
            <translation>主机调用之间</translation>
        </message>
        <message>
            <source>Between the two snapshots. Default: 5</source>
            <translation>两次快照的间隔。默认：5</translation>
        </message>
        <message>
            <source>Bind the process to its own cores.</source>
            <translation>将进程绑定到独占的 CPU 核。</translation>
        </message>
        <message>
            <source>Blame</source>
            <translation>归因</translation>
        </message>
        <message>
            <source>Blame: %1 · Confidence: %2</source>
            <translation>归因：%1 · 置信度：%2</translation>
        </message>
        <message>
            <source>Block</source>
            <translation>Block</translation>
        </message>
        <message>
            <source>Block %1 takes %2, and the mean is %3. The kernel lasts until its slowest block ends.</source>
            <translation>Block %1 耗时 %2，均值为 %3。算子要等最慢的 Block 结束。</translation>
        </message>
        <message>
            <source>Block %1, %2: %3</source>
            <translation>Block %1，%2：%3</translation>
        </message>
        <message>
            <source>Block count</source>
            <translation>Block 数</translation>
        </message>
        <message>
            <source>Blocks</source>
            <translation>内存块数</translation>
        </message>
        <message>
            <source>Blocks fit the cores</source>
            <translation>Block 数与核数匹配</translation>
        </message>
        <message>
            <source>Blocks that leave cores unused</source>
            <translation>Block 未用满所有核</translation>
        </message>
        <message>
            <source>Board</source>
            <translation>单板</translation>
        </message>
        <message>
            <source>Board serial number</source>
            <translation>单板序列号</translation>
        </message>
        <message>
            <source>Both need the memory's bandwidth. Measure the step with and without this overlap, and keep the faster.</source>
            <translation>二者都要占用内存带宽。请分别测量并行与不并行时的 Step 耗时，采用较快的方案。</translation>
        </message>
        <message>
            <source>Bottleneck</source>
            <translation>瓶颈</translation>
        </message>
        <message>
            <source>Bound by</source>
            <translation>瓶颈</translation>
        </message>
        <message>
            <source>Break each step down into computing, exposed communication and idle</source>
            <translation>将每个 Step 拆解为计算、未掩盖通信和空闲</translation>
        </message>
        <message>
            <source>Breaking down the steps</source>
            <translation>正在拆解 Step 耗时</translation>
        </message>
        <message>
            <source>Bubble</source>
            <translation>气泡</translation>
        </message>
        <message>
            <source>Build the model with op_debug_config=oom, or run it under msSanitizer, so that the writer fails itself.</source>
            <translation>用 op_debug_config=oom 编译模型，或在 msSanitizer 下运行，让越界写入方自己报错。</translation>
        </message>
        <message>
            <source>Building the collector</source>
            <translation>正在编译采集器</translation>
        </message>
        <message>
            <source>Built on the host; or a folder there</source>
            <translation>在主机上编译；或填写主机上的文件夹</translation>
        </message>
        <message>
            <source>Bus Id</source>
            <translation>总线 ID</translation>
        </message>
        <message>
            <source>Bus id</source>
            <translation>总线 ID</translation>
        </message>
        <message>
            <source>Busiest expert</source>
            <translation>最忙的专家</translation>
        </message>
        <message>
            <source>Busiest pipe</source>
            <translation>最忙的流水线</translation>
        </message>
        <message>
            <source>Busy</source>
            <translation>忙碌占比</translation>
        </message>
        <message>
            <source>But they drift apart: near the end, the error is %1.</source>
            <translation>但两者逐渐偏离：接近结束时误差为 %1。</translation>
        </message>
        <message>
            <source>By MSTX range</source>
            <translation>按 MSTX 区间</translation>
        </message>
        <message>
            <source>By call stack</source>
            <translation>按调用栈</translation>
        </message>
        <message>
            <source>By collective</source>
            <translation>按集合通信</translation>
        </message>
        <message>
            <source>By component</source>
            <translation>按组件</translation>
        </message>
        <message>
            <source>By group %1</source>
            <translation>按 %1 通信域</translation>
        </message>
        <message>
            <source>By group, in a step and without the waiting: %1.</source>
            <translation>每个 Step 中各通信域的耗时（不含等待）：%1。</translation>
        </message>
        <message>
            <source>By group, in a step: %1. Some of that may be waiting for other ranks.</source>
            <translation>每个 Step 中各通信域的耗时：%1。其中一部分可能是在等待其他 Rank。</translation>
        </message>
        <message>
            <source>By host</source>
            <translation>按主机</translation>
        </message>
        <message>
            <source>By how many per cent a kernel may be slower. Default: 5</source>
            <translation>允许算子变慢的百分比。默认：5</translation>
        </message>
        <message>
            <source>By how much the mean block is shorter than the longest.</source>
            <translation>Block 的平均耗时比最长的短多少。</translation>
        </message>
        <message>
            <source>By kernel class</source>
            <translation>按 Kernel 类别</translation>
        </message>
        <message>
            <source>By kernel type</source>
            <translation>按 Kernel 类型</translation>
        </message>
        <message>
            <source>By kernel type and shape</source>
            <translation>按 Kernel 类型和形状</translation>
        </message>
        <message>
            <source>By module</source>
            <translation>按模块</translation>
        </message>
        <message>
            <source>By operator, device time</source>
            <translation>按算子（Device 侧耗时）</translation>
        </message>
        <message>
            <source>By operator, host time</source>
            <translation>按算子（Host 侧耗时）</translation>
        </message>
        <message>
            <source>By operator, in sequence</source>
            <translation>按算子（执行顺序）</translation>
        </message>
        <message>
            <source>By part of the step</source>
            <translation>按 Step 的组成部分</translation>
        </message>
        <message>
            <source>By pipeline stage</source>
            <translation>按流水线 Stage</translation>
        </message>
        <message>
            <source>By rank</source>
            <translation>按 Rank</translation>
        </message>
        <message>
            <source>By what computes</source>
            <translation>按计算内容</translation>
        </message>
        <message>
            <source>By what explains most</source>
            <translation>按差异最大的部分</translation>
        </message>
        <message>
            <source>By what suits the runs</source>
            <translation>自动选择对比方式</translation>
        </message>
        <message>
            <source>C&amp;hips and Stress Tests</source>
            <translation>芯片与压力测试(&amp;H)</translation>
        </message>
        <message>
            <source>C&amp;ontainer</source>
            <translation>容器(&amp;O)</translation>
        </message>
        <message>
            <source>CANN</source>
            <translation>CANN</translation>
        </message>
        <message>
            <source>CANN %1</source>
            <translation>CANN %1</translation>
        </message>
        <message>
            <source>CANN calls</source>
            <translation>CANN 调用</translation>
        </message>
        <message>
            <source>CANN calls: profiler_level=ProfilerLevel.Level1, and the trace or database</source>
            <translation>CANN 调用：profiler_level=ProfilerLevel.Level1，以及跟踪文件或数据库</translation>
        </message>
        <message>
            <source>CANN does not know this type of operator</source>
            <translation>CANN 中未注册该类型的算子</translation>
        </message>
        <message>
            <source>CANN on %1 has no tools/msaicerr, so nothing was replayed.</source>
            <translation>%1 上的 CANN 没有 tools/msaicerr，因此未执行复现。</translation>
        </message>
        <message>
            <source>CANN took %1 from one launch to the next.</source>
            <translation>CANN 在相邻两次下发之间耗时 %1。</translation>
        </message>
        <message>
            <source>CANN writes several lines of log for every kernel.</source>
            <translation>CANN 会为每个 Kernel 写多行日志。</translation>
        </message>
        <message>
            <source>CANN's compiler could not call a Python function</source>
            <translation>CANN 编译器调用 Python 函数失败</translation>
        </message>
        <message>
            <source>CANN's compiler could not import a Python module</source>
            <translation>CANN 的编译器无法导入某个 Python 模块</translation>
        </message>
        <message>
            <source>CANN's compiler could not start Python's multiprocessing manager</source>
            <translation>CANN 编译器无法启动 Python 的 multiprocessing.Manager</translation>
        </message>
        <message>
            <source>CANN's compiler does not support this version of Python</source>
            <translation>CANN 编译器不支持该 Python 版本</translation>
        </message>
        <message>
            <source>CSV files (*.csv)</source>
            <translation>CSV 文件 (*.csv)</translation>
        </message>
        <message>
            <source>CSV lists AI Core faults only. Text and JSON also show the other problems (%1).</source>
            <translation>CSV 只列出 AI Core 故障。文本和 JSON 格式还会显示其他问题（%1）。</translation>
        </message>
        <message>
            <source>Cache hit rate</source>
            <translation>缓存命中率</translation>
        </message>
        <message>
            <source>Call</source>
            <translation>调用</translation>
        </message>
        <message>
            <source>Call item(), cpu(), print and synchronize() less often, such as every hundredth step, so that the host can run ahead.</source>
            <translation>减少 item()、cpu()、print 和 synchronize() 的调用，例如每一百次迭代调用一次，让主机能够提前下发。</translation>
        </message>
        <message>
            <source>Call stack</source>
            <translation>调用栈</translation>
        </message>
        <message>
            <source>Call stacks</source>
            <translation>调用栈</translation>
        </message>
        <message>
            <source>Calls</source>
            <translation>调用</translation>
        </message>
        <message>
            <source>Calls in their order</source>
            <translation>按执行顺序排列的调用</translation>
        </message>
        <message>
            <source>Calls were made in the wrong order</source>
            <translation>接口调用顺序有误</translation>
        </message>
        <message>
            <source>Calls without a partner: %1 in the base, and %2 in the new run. The modules around them are compared.</source>
            <translation>没有对应项的调用：基线中 %1 个，新运行中 %2 个。它们所在的模块仍会对比。</translation>
        </message>
        <message>
            <source>Can save</source>
            <translation>可节省</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>取消</translation>
        </message>
        <message>
            <source>Cancel at once. The data so far stays where it is</source>
            <translation>立即放弃。已采集的数据保留在原处</translation>
        </message>
        <message>
            <source>Cancelled</source>
            <translation>已取消</translation>
        </message>
        <message>
            <source>Cancelled.</source>
            <translation>已取消。</translation>
        </message>
        <message>
            <source>Candidates</source>
            <translation>候选</translation>
        </message>
        <message>
            <source>Capacity in GiB</source>
            <translation>容量（GiB）</translation>
        </message>
        <message>
            <source>Capture</source>
            <translation>采集</translation>
        </message>
        <message>
            <source>Capture a profile</source>
            <translation>采集性能数据</translation>
        </message>
        <message>
            <source>Capture fewer graph sizes or let the graphs share one pool, and allocate on one stream.</source>
            <translation>减少捕获的图的档位，或让各图共用一个内存池，并在同一条流上分配。</translation>
        </message>
        <message>
            <source>Captures</source>
            <translation>采集</translation>
        </message>
        <message>
            <source>Captures, the doctor and stress tests use what you choose here. It is kept for this host.</source>
            <translation>采集、体检和压力测试都会使用这里的选择。它会为此主机保存。</translation>
        </message>
        <message>
            <source>Card</source>
            <translation>卡</translation>
        </message>
        <message>
            <source>Case %1</source>
            <translation>工程 %1</translation>
        </message>
        <message>
            <source>Cast, TransData and Transpose</source>
            <translation>Cast、TransData 和 Transpose</translation>
        </message>
        <message>
            <source>Category</source>
            <translation>类别</translation>
        </message>
        <message>
            <source>Cause</source>
            <translation>原因</translation>
        </message>
        <message>
            <source>Caution</source>
            <translation>注意</translation>
        </message>
        <message>
            <source>Centre the selection, then fit it</source>
            <translation>居中所选内容，再按则缩放至适合</translation>
        </message>
        <message>
            <source>Ch&amp;ips</source>
            <translation>芯片(&amp;I)</translation>
        </message>
        <message>
            <source>Chain</source>
            <translation>等待链</translation>
        </message>
        <message>
            <source>Change</source>
            <translation>变化</translation>
        </message>
        <message>
            <source>Change a choice above, or come back to this page, to start again.</source>
            <translation>更改上方的选项，或重新进入此页面，即可重新开始。</translation>
        </message>
        <message>
            <source>Change the host…</source>
            <translation>更改主机…</translation>
        </message>
        <message>
            <source>Chart</source>
            <translation>图表</translation>
        </message>
        <message>
            <source>Chart: %1</source>
            <translation>图表：%1</translation>
        </message>
        <message>
            <source>Chart: by component</source>
            <translation>图表：按组件</translation>
        </message>
        <message>
            <source>Chart: overall</source>
            <translation>图表：总体</translation>
        </message>
        <message>
            <source>Check</source>
            <translation>检查项</translation>
        </message>
        <message>
            <source>Check Again</source>
            <translation>重新检查</translation>
        </message>
        <message>
            <source>Check a table</source>
            <translation>检查 Rank Table</translation>
        </message>
        <message>
            <source>Check copy lengths and offsets against the size of the on-chip buffer, especially for the last tile and for empty sequences.</source>
            <translation>对照片上缓冲区的大小检查拷贝长度和偏移，尤其注意尾块和空序列。</translation>
        </message>
        <message>
            <source>Check how the checkpoint was converted and loaded, or fix the seed of the initialisation.</source>
            <translation>检查 Checkpoint 的转换和加载，或固定初始化的随机种子。</translation>
        </message>
        <message>
            <source>Check that every tensor is on this device and still alive. If the job replays a graph, run it again in eager mode.</source>
            <translation>确认每个张量都在此设备上且未被释放。如果作业使用图重放，请改用 eager 模式重新运行。</translation>
        </message>
        <message>
            <source>Check that no tensor was freed before the kernel ran, especially across streams and in a replayed graph.</source>
            <translation>确认没有张量在 Kernel 运行前被释放，尤其注意跨 Stream 和图重放的情况。</translation>
        </message>
        <message>
            <source>Check that on-chip addresses are multiples of 32 bytes.</source>
            <translation>确认片上地址按 32 字节对齐。</translation>
        </message>
        <message>
            <source>Check that row sizes, strides and slice offsets are multiples of 32 bytes, and pad the last dimension if they are not.</source>
            <translation>确认行大小、步长和切片偏移都是 32 字节的整数倍，否则请填充最后一维。</translation>
        </message>
        <message>
            <source>Check that the kernel was built for this chip, and that no cube instruction runs on a vector core.</source>
            <translation>确认 Kernel 是针对此芯片编译的，且没有在 Vector 核上执行 Cube 指令。</translation>
        </message>
        <message>
            <source>Check the Host</source>
            <translation>检查主机</translation>
        </message>
        <message>
            <source>Check the cable, the optical module and the switch port of this chip's link, and read its state with hccn_tool.</source>
            <translation>检查这颗芯片链路的线缆、光模块和交换机端口，并用 hccn_tool 查看链路状态。</translation>
        </message>
        <message>
            <source>Check the cable, the switch port and the error counters of that rank's link with hccn_tool.</source>
            <translation>检查该 Rank 链路的线缆和交换机端口，并用 hccn_tool 查看错误计数。</translation>
        </message>
        <message>
            <source>Check the data and the weights of this call. If the weights are not finite, dump the step before.</source>
            <translation>检查此调用的数据和权重。如果权重不是有限值，请 Dump 前一个 Step。</translation>
        </message>
        <message>
            <source>Check the fans and the air flow of the server, and read the chip's temperature with npu-smi info.</source>
            <translation>检查服务器的风扇和风道，并用 npu-smi info 查看芯片温度。</translation>
        </message>
        <message>
            <source>Check the host and print the commands</source>
            <translation>检查主机并打印命令</translation>
        </message>
        <message>
            <source>Check the host itself.</source>
            <translation>请直接检查宿主机。</translation>
        </message>
        <message>
            <source>Check the link state, the error counters and the flow control (PFC) of this rank's port and its switch.</source>
            <translation>检查该 Rank 的端口及其交换机的链路状态、错误计数和流控（PFC）。</translation>
        </message>
        <message>
            <source>Check the links between the two kinds of node with hccn_tool, and keep each pair under one switch.</source>
            <translation>用 hccn_tool 检查两类节点之间的链路，并让每对节点位于同一交换机下。</translation>
        </message>
        <message>
            <source>Check the minimum and maximum of the index tensor against the size of the axis, just before this operator.</source>
            <translation>在此算子执行前，对照轴的长度检查索引张量的最小值和最大值。</translation>
        </message>
        <message>
            <source>Check the operator's inputs for NaN, Inf and zero divisors, and trace the first bad value to the operator that produced it.</source>
            <translation>检查算子输入中是否有 NaN、Inf 或为零的除数，并追查第一个异常值出自哪个算子。</translation>
        </message>
        <message>
            <source>Check the operator's inputs, especially indices and lengths.</source>
            <translation>检查算子的输入，尤其是索引和长度。</translation>
        </message>
        <message>
            <source>Check the optical module, cable and switch port at both ends, and their counters of errors and pause frames (hccn_tool).</source>
            <translation>检查两端的光模块、线缆和交换机端口，以及它们的错误计数和 Pause 帧计数（hccn_tool）。</translation>
        </message>
        <message>
            <source>Check the shape of that tensor, and compute it in chunks or with a fused operator.</source>
            <translation>检查该张量的形状，并改为分块计算或使用融合算子。</translation>
        </message>
        <message>
            <source>Check the tensors that the kernel indexes with, such as block tables, slot mappings and lengths, and the size of its workspace.</source>
            <translation>检查 Kernel 用作索引的张量（如 block table、slot mapping 和长度）及其 workspace 大小。</translation>
        </message>
        <message>
            <source>Check the tiling for these shapes: lengths, counts and strides must be within the instruction's limits, and not zero.</source>
            <translation>检查这些形状下的 Tiling：长度、次数和步长必须在指令允许的范围内，且不能为零。</translation>
        </message>
        <message>
            <source>Check whether a host can run and profile a job, and say what to fix</source>
            <translation>检查主机能否运行作业并采集性能数据，指出需要修复之处</translation>
        </message>
        <message>
            <source>Checking %1…</source>
            <translation>正在检查 %1…</translation>
        </message>
        <message>
            <source>Checking…</source>
            <translation>正在检查…</translation>
        </message>
        <message>
            <source>Checks</source>
            <translation>检查项</translation>
        </message>
        <message>
            <source>Chip</source>
            <translation>芯片</translation>
        </message>
        <message>
            <source>Chip %1</source>
            <translation>芯片 %1</translation>
        </message>
        <message>
            <source>Chip %1 has %2 MB of memory free, and the test needs 10 GiB.</source>
            <translation>芯片 %1 的空闲内存为 %2 MB，而测试需要 10 GiB。</translation>
        </message>
        <message>
            <source>Chip %1 is a %2, which does not support %3.</source>
            <translation>芯片 %1 的型号为 %2，不支持 %3。</translation>
        </message>
        <message>
            <source>Chip %1 is in use by process %2.</source>
            <translation>芯片 %1 正被进程 %2 占用。</translation>
        </message>
        <message>
            <source>Chip %1 is in use: its load is %2%, and %3 MB of its memory are taken. The job may run in another container.</source>
            <translation>芯片 %1 正在使用：负载为 %2%，已占用 %3 MB 内存。作业可能运行在另一个容器中。</translation>
        </message>
        <message>
            <source>Chip %1 still has the voltage that a test left it with: %2. %3 If that voltage is right, remove the test: faultline stress remove %4</source>
            <translation>芯片 %1 仍保持着某次测试遗留的电压：%2。%3如果该电压正常，请删除这条测试记录：faultline stress remove %4</translation>
        </message>
        <message>
            <source>Chip %1: %2</source>
            <translation>芯片 %1：%2</translation>
        </message>
        <message>
            <source>Chip Id</source>
            <translation>芯片 ID</translation>
        </message>
        <message>
            <source>Chip alerts</source>
            <translation>芯片告警</translation>
        </message>
        <message>
            <source>Chip history</source>
            <translation>芯片历史记录</translation>
        </message>
        <message>
            <source>Chip report: %1</source>
            <translation>芯片报告：%1</translation>
        </message>
        <message>
            <source>Chips</source>
            <translation>芯片</translation>
        </message>
        <message>
            <source>Chips by host</source>
            <translation>各主机的芯片</translation>
        </message>
        <message>
            <source>Chips or Hosts holds work of yours, so that page keeps its language. Choose the language again when you are done there.</source>
            <translation>“芯片”或“主机”页面上有未完成的工作，因此该页面暂不切换语言。完成后请再选择一次语言。</translation>
        </message>
        <message>
            <source>Choose a file</source>
            <translation>选择文件</translation>
        </message>
        <message>
            <source>Choose a folder</source>
            <translation>选择文件夹</translation>
        </message>
        <message>
            <source>Choose a job to attach to.</source>
            <translation>请选择要附加的作业。</translation>
        </message>
        <message>
            <source>Choose a name to list its slices.</source>
            <translation>选择一个名称以列出其事件。</translation>
        </message>
        <message>
            <source>Choose shapes that divide evenly among the cores, or tune the kernels' tiling with AOE.</source>
            <translation>选用能在各核间均分的形状，或用 AOE 调优 Kernel 的 Tiling。</translation>
        </message>
        <message>
            <source>Chosen</source>
            <translation>已选</translation>
        </message>
        <message>
            <source>Chrome traces (*.json.gz *.json)</source>
            <translation>Chrome 跟踪 (*.json.gz *.json)</translation>
        </message>
        <message>
            <source>Clear the selection</source>
            <translation>清除选择</translation>
        </message>
        <message>
            <source>Clearing a box dismisses the finding, also on the Overview.</source>
            <translation>取消勾选即忽略该发现，概览页中也不再显示。</translation>
        </message>
        <message>
            <source>Click</source>
            <translation>点击</translation>
        </message>
        <message>
            <source>Click here or press Esc to see the whole range</source>
            <translation>点击此处或按 Esc 查看整个区间</translation>
        </message>
        <message>
            <source>Click on a frame to zoom; double-click to show its longest slice in the timeline</source>
            <translation>点击帧可放大；双击可在时间线中显示其最长的事件</translation>
        </message>
        <message>
            <source>Click on its pin; with Shift on every rank</source>
            <translation>点击其图钉；按住 Shift 则作用于所有 Rank</translation>
        </message>
        <message>
            <source>Click on one to see its figures and links.</source>
            <translation>点击事件可查看其指标和关联。</translation>
        </message>
        <message>
            <source>Click on the name</source>
            <translation>点击名称</translation>
        </message>
        <message>
            <source>Click to keep a mark here</source>
            <translation>点击在此处保留标记</translation>
        </message>
        <message>
            <source>Clocks</source>
            <translation>时钟</translation>
        </message>
        <message>
            <source>Clocks not aligned</source>
            <translation>时钟未对齐</translation>
        </message>
        <message>
            <source>Clocks ±%1</source>
            <translation>时钟 ±%1</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>关闭</translation>
        </message>
        <message>
            <source>Cluster</source>
            <translation>集群</translation>
        </message>
        <message>
            <source>Co&amp;mpare Runs, Tensors or Graphs</source>
            <translation>对比运行、张量或图(&amp;M)</translation>
        </message>
        <message>
            <source>Code</source>
            <translation>代码</translation>
        </message>
        <message>
            <source>Collapse all</source>
            <translation>全部折叠</translation>
        </message>
        <message>
            <source>Collapse all lanes</source>
            <translation>折叠所有泳道</translation>
        </message>
        <message>
            <source>Collect and diagnose</source>
            <translation>收集并诊断</translation>
        </message>
        <message>
            <source>Collect as root.</source>
            <translation>请以 root 身份收集。</translation>
        </message>
        <message>
            <source>Collect the logs of all ranks and find the one that failed or exited first.</source>
            <translation>收集所有 Rank 的日志，找出最先失败或退出的那个。</translation>
        </message>
        <message>
            <source>Collect the logs of one host or of a whole cluster, and diagnose them</source>
            <translation>收集一台主机或整个集群的日志，并进行诊断</translation>
        </message>
        <message>
            <source>Collect: the logs of a failed job</source>
            <translation>收集：失败作业的日志</translation>
        </message>
        <message>
            <source>Collecting</source>
            <translation>正在收集</translation>
        </message>
        <message>
            <source>Collecting MSTX ranges</source>
            <translation>正在汇总 MSTX 区间</translation>
        </message>
        <message>
            <source>Collective</source>
            <translation>集合通信</translation>
        </message>
        <message>
            <source>Collectives</source>
            <translation>集合通信</translation>
        </message>
        <message>
            <source>Collectives are slow while a matmul runs</source>
            <translation>Matmul 运行时集合通信变慢</translation>
        </message>
        <message>
            <source>Collectives copy sizes that are not a multiple of 512 bytes</source>
            <translation>集合通信的拷贝大小不是 512 字节的整数倍</translation>
        </message>
        <message>
            <source>Collectives over time; a slow rank has short bars</source>
            <translation>集合通信的时间分布；慢卡的条形较短</translation>
        </message>
        <message>
            <source>Collectives over time; the late rank has the short bars</source>
            <translation>集合通信随时间的分布；条形短的是晚到的 Rank</translation>
        </message>
        <message>
            <source>Collectives that are much slower than similar ones</source>
            <translation>明显慢于同类的集合通信</translation>
        </message>
        <message>
            <source>Collectives that ran during a matmul reached only %1 over SDMA. Such collectives: %2.</source>
            <translation>与 Matmul 并行的集合通信，其 SDMA 带宽最低仅 %1。此类集合通信共 %2 次。</translation>
        </message>
        <message>
            <source>Collectives that some ranks of their group lack are not compared: %1.</source>
            <translation>有 %1 次集合通信在其通信域的部分 Rank 上缺失，未参与比较。</translation>
        </message>
        <message>
            <source>Collectives, links, bandwidth and groups</source>
            <translation>集合通信、链路、带宽和通信域</translation>
        </message>
        <message>
            <source>Collector</source>
            <translation>采集器</translation>
        </message>
        <message>
            <source>Collects logs and dumps, also from the job's folder and container, and diagnoses them. With a command, it runs that first.</source>
            <translation>收集日志和 dump（包括作业文件夹和容器中的），并进行诊断。如果给出命令，会先运行它。</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>颜色</translation>
        </message>
        <message>
            <source>Columns</source>
            <translation>列</translation>
        </message>
        <message>
            <source>Come back to this page to run the checks.</source>
            <translation>重新进入此页面即可运行检查。</translation>
        </message>
        <message>
            <source>Command</source>
            <translation>命令</translation>
        </message>
        <message>
            <source>Commands</source>
            <translation>命令</translation>
        </message>
        <message>
            <source>Communication</source>
            <translation>通信</translation>
        </message>
        <message>
            <source>Communication groups</source>
            <translation>通信域</translation>
        </message>
        <message>
            <source>Communication that runs while a kernel computes. It is within the computing time.</source>
            <translation>与 Kernel 计算同时进行的通信，已包含在计算时间内。</translation>
        </message>
        <message>
            <source>Communication time across ranks</source>
            <translation>各 Rank 的通信时间</translation>
        </message>
        <message>
            <source>Communication(Not Overlapped)</source>
            <translation>通信（未掩盖）</translation>
        </message>
        <message>
            <source>Compare</source>
            <translation>对比</translation>
        </message>
        <message>
            <source>Compare %1 with %2</source>
            <translation>对比 %1 与 %2</translation>
        </message>
        <message>
            <source>Compare %1 with a normal rank</source>
            <translation>将 %1 与正常卡对比</translation>
        </message>
        <message>
            <source>Compare curves</source>
            <translation>对比曲线</translation>
        </message>
        <message>
            <source>Compare dumps</source>
            <translation>对比 Dump</translation>
        </message>
        <message>
            <source>Compare graphs</source>
            <translation>对比计算图</translation>
        </message>
        <message>
            <source>Compare it with a normal rank on the Cluster page, to see whether it computes longer or is idle longer.</source>
            <translation>在“集群”页面将它与正常卡对比，看多出的是计算时间还是空闲时间。</translation>
        </message>
        <message>
            <source>Compare it with a normal rank. Different shapes mean uneven work, such as longer sequences or busier experts. Equal shapes point to its clock or its chip.</source>
            <translation>将它与正常卡对比。Shape 不同说明负载不均，例如序列更长或专家更繁忙；Shape 相同则要检查它的频率或芯片。</translation>
        </message>
        <message>
            <source>Compare kernels</source>
            <translation>比较算子</translation>
        </message>
        <message>
            <source>Compare tensors</source>
            <translation>对比张量</translation>
        </message>
        <message>
            <source>Compare the sizes of their batches with the sizes that are captured as graphs.</source>
            <translation>将其 Batch 大小与已捕获为图的档位进行对比。</translation>
        </message>
        <message>
            <source>Compare the step of each rank with its peers, outliers first</source>
            <translation>对比各 Rank 与同类 Rank 的 Step 耗时，异常卡排在最前</translation>
        </message>
        <message>
            <source>Compare two runs</source>
            <translation>对比两次运行</translation>
        </message>
        <message>
            <source>Compare two runs, or their dumps, curves, tensors, graphs or kernels</source>
            <translation>对比两次运行，或其 Dump、曲线、张量、图或 Kernel</translation>
        </message>
        <message>
            <source>Compare with a baseline</source>
            <translation>与基线对比</translation>
        </message>
        <message>
            <source>Compare with a normal rank</source>
            <translation>与正常卡对比</translation>
        </message>
        <message>
            <source>Compare with a normal step</source>
            <translation>与正常 Step 对比</translation>
        </message>
        <message>
            <source>Comparing %1</source>
            <translation>正在比较 %1</translation>
        </message>
        <message>
            <source>Comparing the dumps</source>
            <translation>正在对比 Dump</translation>
        </message>
        <message>
            <source>Comparing the graphs</source>
            <translation>正在比较图</translation>
        </message>
        <message>
            <source>Comparing the runs</source>
            <translation>正在比较两次运行</translation>
        </message>
        <message>
            <source>Comparison of tensors</source>
            <translation>张量对比</translation>
        </message>
        <message>
            <source>Comparison of two curves</source>
            <translation>两条曲线的对比</translation>
        </message>
        <message>
            <source>Comparison of two dumps</source>
            <translation>两份 Dump 的对比</translation>
        </message>
        <message>
            <source>Comparison of two graphs</source>
            <translation>两张图的对比</translation>
        </message>
        <message>
            <source>Comparison of two kernel profiles</source>
            <translation>两份算子性能数据的比较</translation>
        </message>
        <message>
            <source>Comparison of two runs</source>
            <translation>两次运行的对比</translation>
        </message>
        <message>
            <source>Component</source>
            <translation>组件</translation>
        </message>
        <message>
            <source>Computes</source>
            <translation>计算</translation>
        </message>
        <message>
            <source>Computing</source>
            <translation>计算</translation>
        </message>
        <message>
            <source>Computing power</source>
            <translation>算力</translation>
        </message>
        <message>
            <source>Computing the critical path</source>
            <translation>正在追溯关键路径</translation>
        </message>
        <message>
            <source>Computing time across pipeline stages</source>
            <translation>各流水线 Stage 的计算耗时</translation>
        </message>
        <message>
            <source>Computing time across ranks</source>
            <translation>各 Rank 的计算时间</translation>
        </message>
        <message>
            <source>Conclusion</source>
            <translation>结论</translation>
        </message>
        <message>
            <source>Confidence</source>
            <translation>置信度</translation>
        </message>
        <message>
            <source>Connect</source>
            <translation>连接</translation>
        </message>
        <message>
            <source>Container</source>
            <translation>容器</translation>
        </message>
        <message>
            <source>Conv</source>
            <translation>Conv</translation>
        </message>
        <message>
            <source>Conversion</source>
            <translation>转换</translation>
        </message>
        <message>
            <source>Copies that are not aligned</source>
            <translation>未对齐的拷贝</translation>
        </message>
        <message>
            <source>Copy</source>
            <translation>复制</translation>
        </message>
        <message>
            <source>Copy as Markdown</source>
            <translation>复制为 Markdown</translation>
        </message>
        <message>
            <source>Copy as Picture</source>
            <translation>复制为图片</translation>
        </message>
        <message>
            <source>Copy from pinned memory without blocking, and create tensors on the device.</source>
            <translation>从锁页内存做非阻塞拷贝，并直接在 Device 上创建 Tensor。</translation>
        </message>
        <message>
            <source>Copy the Files</source>
            <translation>复制文件</translation>
        </message>
        <message>
            <source>Core</source>
            <translation>核</translation>
        </message>
        <message>
            <source>Core %1 of this chip is probably faulty: %2 different kernels failed on it alone.</source>
            <translation>该芯片的核 %1 很可能有故障：%2 个不同的 Kernel 都只在该核上失败。</translation>
        </message>
        <message>
            <source>Cores</source>
            <translation>核</translation>
        </message>
        <message>
            <source>Corrected</source>
            <translation>已纠正</translation>
        </message>
        <message>
            <source>Corrected Ever</source>
            <translation>累计已纠正</translation>
        </message>
        <message>
            <source>Corrected errors in the chip's life</source>
            <translation>芯片累计的已纠正错误数</translation>
        </message>
        <message>
            <source>Cosine</source>
            <translation>余弦相似度</translation>
        </message>
        <message>
            <source>Cost</source>
            <translation>开销</translation>
        </message>
        <message>
            <source>Could not compute</source>
            <translation>无法计算</translation>
        </message>
        <message>
            <source>Count</source>
            <translation>次数</translation>
        </message>
        <message>
            <source>Counted from 1 by the passes between sends and receives. With interleaving, each part of the model counts.</source>
            <translation>按收发之间的前向或反向从 1 开始计数。交错调度时，模型的每一段都单独计数。</translation>
        </message>
        <message>
            <source>Counter</source>
            <translation>计数器</translation>
        </message>
        <message>
            <source>Counters</source>
            <translation>计数器</translation>
        </message>
        <message>
            <source>Counting the operations</source>
            <translation>正在统计计算量</translation>
        </message>
        <message>
            <source>Critical Path</source>
            <translation>关键路径</translation>
        </message>
        <message>
            <source>Critical path</source>
            <translation>关键路径</translation>
        </message>
        <message>
            <source>Critical path. Esc clears it.</source>
            <translation>关键路径。按 Esc 清除。</translation>
        </message>
        <message>
            <source>Ctrl+C stops the capture and keeps it; a second one cancels.</source>
            <translation>按 Ctrl+C 停止采集并保留数据；再按一次则取消。</translation>
        </message>
        <message>
            <source>Ctrl+Enter runs the query, and Esc cancels it. At most %1 rows are shown.</source>
            <translation>按 Ctrl+Enter 运行查询，按 Esc 取消。最多显示 %1 行。</translation>
        </message>
        <message>
            <source>Ctrl+N writes one on what is selected. A right click on a chart or table adds it to the report.</source>
            <translation>按 Ctrl+N 为所选内容写笔记。右键点击图表或表格可将其添加到报告。</translation>
        </message>
        <message>
            <source>Ctrl+drag, Shift+drag, sideways wheel</source>
            <translation>Ctrl+拖动、Shift+拖动、横向滚轮</translation>
        </message>
        <message>
            <source>Ctrl+wheel</source>
            <translation>Ctrl+滚轮</translation>
        </message>
        <message>
            <source>Cube</source>
            <translation>Cube</translation>
        </message>
        <message>
            <source>Cube (AIC)</source>
            <translation>Cube（AIC）</translation>
        </message>
        <message>
            <source>Curves</source>
            <translation>曲线</translation>
        </message>
        <message>
            <source>Cut by the profiler's steps</source>
            <translation>按 Profiler 的 Step 划分</translation>
        </message>
        <message>
            <source>Cut by the range %1</source>
            <translation>按区间 %1 划分</translation>
        </message>
        <message>
            <source>Cut data</source>
            <translation>数据不完整</translation>
        </message>
        <message>
            <source>Cut data: the events of %1 are incomplete, so these figures may be wrong.</source>
            <translation>数据不完整：%1 的事件被截断，因此这些数值可能有误。</translation>
        </message>
        <message>
            <source>Cut prefill into smaller chunks (--max-num-batched-tokens in vLLM), or run it on nodes of its own.</source>
            <translation>把 Prefill 切成更小的块（vLLM 中为 --max-num-batched-tokens），或放到单独的节点上运行。</translation>
        </message>
        <message>
            <source>Cycles</source>
            <translation>周期数</translation>
        </message>
        <message>
            <source>D&amp;octor</source>
            <translation>环境体检(&amp;O)</translation>
        </message>
        <message>
            <source>DDR (MB)</source>
            <translation>DDR (MB)</translation>
        </message>
        <message>
            <source>DDR Total</source>
            <translation>DDR 总量</translation>
        </message>
        <message>
            <source>DMA to or from global memory got a bus error: unmapped address, poisoned data, or a remote device that did not answer</source>
            <translation>DMA 读写全局内存时出现总线错误：地址未映射、数据被标记为损坏（poison），或远端设备无响应</translation>
        </message>
        <message>
            <source>Dar&amp;k Theme</source>
            <translation>深色主题(&amp;K)</translation>
        </message>
        <message>
            <source>Data</source>
            <translation>数据</translation>
        </message>
        <message>
            <source>Data could not be copied</source>
            <translation>数据拷贝失败</translation>
        </message>
        <message>
            <source>Database</source>
            <translation>数据库</translation>
        </message>
        <message>
            <source>Datasets, for `faultline query`: %1</source>
            <translation>数据集，可用 `faultline query` 查询：%1</translation>
        </message>
        <message>
            <source>Days Untested</source>
            <translation>未测试天数</translation>
        </message>
        <message>
            <source>Days without a test</source>
            <translation>未测试的天数</translation>
        </message>
        <message>
            <source>Debugging could not be turned off</source>
            <translation>调试功能注销失败</translation>
        </message>
        <message>
            <source>Debugging could not be turned on</source>
            <translation>调试功能注册失败</translation>
        </message>
        <message>
            <source>Decides</source>
            <translation>决定结论</translation>
        </message>
        <message>
            <source>Decode</source>
            <translation>Decode</translation>
        </message>
        <message>
            <source>Decode steps run without a graph. Turn graph mode on, and let its sizes cover your largest batch.</source>
            <translation>Decode 没有使用图模式。请开启图模式，并让图的尺寸覆盖最大的 Batch。</translation>
        </message>
        <message>
            <source>DeepSpeed ended the run, since the gradients overflow whatever their scale.</source>
            <translation>无论如何缩放梯度都会溢出，DeepSpeed 因此终止了运行。</translation>
        </message>
        <message>
            <source>Default for torch_npu: aic</source>
            <translation>torch_npu 默认：aic</translation>
        </message>
        <message>
            <source>Default: 1600x900</source>
            <translation>默认：1600x900</translation>
        </message>
        <message>
            <source>Default: 3</source>
            <translation>默认：3</translation>
        </message>
        <message>
            <source>Default: db; old releases have only text</source>
            <translation>默认：db；旧版本仅支持 text</translation>
        </message>
        <message>
            <source>Default: each Python process that has a rank or has loaded CANN</source>
            <translation>默认：每个带有 Rank 或已加载 CANN 的 Python 进程</translation>
        </message>
        <message>
            <source>Default: light</source>
            <translation>默认：light</translation>
        </message>
        <message>
            <source>Default: loss</source>
            <translation>默认：loss</translation>
        </message>
        <message>
            <source>Default: purple</source>
            <translation>默认：purple</translation>
        </message>
        <message>
            <source>Default: rank</source>
            <translation>默认：rank</translation>
        </message>
        <message>
            <source>Default: the next, which needs torch_npu 7.2</source>
            <translation>默认：下一个 Step，需要 torch_npu 7.2</translation>
        </message>
        <message>
            <source>Default: the one that the case has, or a plain one</source>
            <translation>默认：工程已有的标题，没有则用通用标题</translation>
        </message>
        <message>
            <source>Default: the page that the window would open on</source>
            <translation>默认：窗口打开时显示的页面</translation>
        </message>
        <message>
            <source>Default: this machine's name</source>
            <translation>默认：本机名称</translation>
        </message>
        <message>
            <source>Default: type; operator for an NPU against a GPU</source>
            <translation>默认：type；NPU 与 GPU 对比时为 operator</translation>
        </message>
        <message>
            <source>Default: until Ctrl+C</source>
            <translation>默认：直到按下 Ctrl+C</translation>
        </message>
        <message>
            <source>Default: your login name</source>
            <translation>默认：当前登录名</translation>
        </message>
        <message>
            <source>Delay from operator to kernel</source>
            <translation>算子到 Kernel 的时延</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>删除</translation>
        </message>
        <message>
            <source>Delete once it is fetched</source>
            <translation>取回后删除</translation>
        </message>
        <message>
            <source>Delete the mark or note</source>
            <translation>删除标记或笔记</translation>
        </message>
        <message>
            <source>Delete the note (Del)</source>
            <translation>删除笔记（Del）</translation>
        </message>
        <message>
            <source>Dequeue</source>
            <translation>出队</translation>
        </message>
        <message>
            <source>Detail</source>
            <translation>详情</translation>
        </message>
        <message>
            <source>Details</source>
            <translation>详情</translation>
        </message>
        <message>
            <source>Device</source>
            <translation>设备</translation>
        </message>
        <message>
            <source>Device %1</source>
            <translation>设备 %1</translation>
        </message>
        <message>
            <source>Device Count</source>
            <translation>Device 侧次数</translation>
        </message>
        <message>
            <source>Device Self Time</source>
            <translation>Device 侧自身耗时</translation>
        </message>
        <message>
            <source>Device Time</source>
            <translation>Device 侧耗时</translation>
        </message>
        <message>
            <source>Device Total Time</source>
            <translation>Device 侧总耗时</translation>
        </message>
        <message>
            <source>Device logs</source>
            <translation>设备日志</translation>
        </message>
        <message>
            <source>Device memory had an uncorrectable error while %1 was running.</source>
            <translation>%1 运行期间，设备内存发生了不可纠正的错误。</translation>
        </message>
        <message>
            <source>Device memory is allocated from the driver during steps</source>
            <translation>迭代过程中向驱动申请设备内存</translation>
        </message>
        <message>
            <source>Device memory is given back to the driver during steps</source>
            <translation>迭代过程中向驱动归还设备内存</translation>
        </message>
        <message>
            <source>Device side</source>
            <translation>Device 侧</translation>
        </message>
        <message>
            <source>Device time by module, layer, pass and line of Python, and what could be fused</source>
            <translation>按模块、层、前反向和 Python 代码行统计 Device 耗时，并列出可融合的部分</translation>
        </message>
        <message>
            <source>Devices</source>
            <translation>设备</translation>
        </message>
        <message>
            <source>Die Id</source>
            <translation>Die ID</translation>
        </message>
        <message>
            <source>Die id</source>
            <translation>Die ID</translation>
        </message>
        <message>
            <source>Difference</source>
            <translation>差值</translation>
        </message>
        <message>
            <source>Differences</source>
            <translation>差异</translation>
        </message>
        <message>
            <source>Differs</source>
            <translation>不一致</translation>
        </message>
        <message>
            <source>Discard what you have typed?</source>
            <translation>放弃已输入的内容？</translation>
        </message>
        <message>
            <source>Dismiss</source>
            <translation>忽略</translation>
        </message>
        <message>
            <source>Dismissed</source>
            <translation>已忽略</translation>
        </message>
        <message>
            <source>Dismissed, and so left out: %1.</source>
            <translation>已忽略而未列出：%1 项。</translation>
        </message>
        <message>
            <source>Dispatch latency</source>
            <translation>下发时延</translation>
        </message>
        <message>
            <source>Dispatch waits for %1.</source>
            <translation>Dispatch 在等待 %1。</translation>
        </message>
        <message>
            <source>Display program version information and exit</source>
            <translation>显示程序版本信息并退出</translation>
        </message>
        <message>
            <source>Do not ask</source>
            <translation>不询问</translation>
        </message>
        <message>
            <source>Do not run msaicerr</source>
            <translation>不运行 msaicerr</translation>
        </message>
        <message>
            <source>Do not use the chips' history, and do not enter the faults there</source>
            <translation>不参考芯片历史记录，也不向其中录入故障</translation>
        </message>
        <message>
            <source>Do this work on one larger tensor, compute it once, or let a compiler fuse it.</source>
            <translation>把这些计算合并到一个更大的 Tensor 上、只计算一次，或交给编译器融合。</translation>
        </message>
        <message>
            <source>Doctor</source>
            <translation>环境体检</translation>
        </message>
        <message>
            <source>Domain</source>
            <translation>域</translation>
        </message>
        <message>
            <source>Double-click an instance to see what ran inside.</source>
            <translation>双击某个实例可查看其中运行的内容。</translation>
        </message>
        <message>
            <source>Drag across lanes to select a range, or on the ruler for all lanes.</source>
            <translation>在泳道上拖动可选择区间；在标尺上拖动则选中所有泳道。</translation>
        </message>
        <message>
            <source>Drag across lanes, or on the ruler for all</source>
            <translation>在泳道上拖动；在标尺上拖动则选中所有泳道</translation>
        </message>
        <message>
            <source>Drain %1 until its links have been checked.</source>
            <translation>请隔离 %1，直到其链路检查完毕。</translation>
        </message>
        <message>
            <source>Drain %1 until the crash of its kernel is explained.</source>
            <translation>在查明内核崩溃的原因之前，请隔离 %1。</translation>
        </message>
        <message>
            <source>Drain %1, and keep jobs off it until it has passed a stress test.</source>
            <translation>请隔离 %1，在它通过压测之前不要调度作业。</translation>
        </message>
        <message>
            <source>Draw all flows of a kind that are in view</source>
            <translation>绘制视图内某一类的全部连线</translation>
        </message>
        <message>
            <source>Draw its chart</source>
            <translation>绘制其图表</translation>
        </message>
        <message>
            <source>Draw the window into a PNG file, without a display</source>
            <translation>将窗口绘制为 PNG 文件，无需显示器</translation>
        </message>
        <message>
            <source>Drawing the pictures</source>
            <translation>正在绘制图片</translation>
        </message>
        <message>
            <source>Driver</source>
            <translation>驱动</translation>
        </message>
        <message>
            <source>Driver Message</source>
            <translation>驱动给出的说明</translation>
        </message>
        <message>
            <source>Driver, CANN, tools, permissions, disk and framework</source>
            <translation>驱动、CANN、工具、权限、磁盘和框架</translation>
        </message>
        <message>
            <source>Drop a profile here: an *_ascend_pt or PROF_* folder, or its .db file. One folder may hold all ranks. Memory snapshots, kernel profiles and serving traces open here too.</source>
            <translation>把性能数据拖到这里：*_ascend_pt 或 PROF_* 文件夹，或其中的 .db 文件。一个文件夹可以包含所有 Rank。内存快照、算子和服务化性能数据也可在此打开。</translation>
        </message>
        <message>
            <source>Drop the job's logs or an asys bundle here. Or copy the error from a terminal, and paste it with Ctrl+V.</source>
            <translation>将作业日志或 asys 故障包拖到这里。也可以从终端复制报错，按 Ctrl+V 粘贴。</translation>
        </message>
        <message>
            <source>Drop the log of a training, its TensorBoard folder or a dump of msprobe here. Or compare a bad run with a good one.</source>
            <translation>把训练日志、TensorBoard 文件夹或 msprobe 的 Dump 拖到这里，或者对比异常运行与正常运行。</translation>
        </message>
        <message>
            <source>Drop the output of a stress test here, from asys or ascend-dmi. Or run a test on a host.</source>
            <translation>将 asys 或 ascend-dmi 的压力测试输出拖到这里。也可以在主机上运行测试。</translation>
        </message>
        <message>
            <source>Dump the step before this one.</source>
            <translation>Dump 前一个 Step。</translation>
        </message>
        <message>
            <source>Dump this step on all ranks.</source>
            <translation>在所有 Rank 上 Dump 这个 Step。</translation>
        </message>
        <message>
            <source>Dumps</source>
            <translation>Dump</translation>
        </message>
        <message>
            <source>Duration</source>
            <translation>时长</translation>
        </message>
        <message>
            <source>Duration (s)</source>
            <translation>耗时（s）</translation>
        </message>
        <message>
            <source>Durations of %1</source>
            <translation>%1 的耗时分布</translation>
        </message>
        <message>
            <source>During the longest gap, of %1, the host was in %2.</source>
            <translation>在最长的间隙（%1）期间，主机正在执行 %2。</translation>
        </message>
        <message>
            <source>E2E Time</source>
            <translation>端到端耗时</translation>
        </message>
        <message>
            <source>ECC Added</source>
            <translation>ECC 新增</translation>
        </message>
        <message>
            <source>ECC Corrected</source>
            <translation>ECC 已纠正</translation>
        </message>
        <message>
            <source>ECC Uncorrectable</source>
            <translation>ECC 不可纠正</translation>
        </message>
        <message>
            <source>ECC Uncorrected</source>
            <translation>ECC 未纠正</translation>
        </message>
        <message>
            <source>ECC errors</source>
            <translation>ECC 错误</translation>
        </message>
        <message>
            <source>ECC failure in the MTE TLU</source>
            <translation>MTE TLU 出现 ECC 错误</translation>
        </message>
        <message>
            <source>ECC failure in the scalar buffer</source>
            <translation>标量缓冲区出现 ECC 错误</translation>
        </message>
        <message>
            <source>ECC failure in the vector instruction cache</source>
            <translation>Vector 指令缓存出现 ECC 错误</translation>
        </message>
        <message>
            <source>Each block runs on one core, and the other cores of this %1 stay idle.</source>
            <translation>每个 Block 在一个核上运行，此 %1 的其他核处于空闲。</translation>
        </message>
        <message>
            <source>Each component's peak (default), what was alive at the peak, growth per step, the largest blocks, the peak by module, or that of each rank</source>
            <translation>各组件的峰值（默认）、峰值时存活的内存、每个 Step 的增长、最大的内存块、各模块在峰值时的占用，或各 Rank 的峰值</translation>
        </message>
        <message>
            <source>Each layer waits for its busiest rank, %1 longer in all than for an even load. %2 causes %3 of that. The worst is layer %4.</source>
            <translation>每一层都要等待负载最重的 Rank，合计比负载均衡时多 %1，其中 %2 造成 %3。最严重的是第 %4 层。</translation>
        </message>
        <message>
            <source>Each range is given for the rank on which it takes longest.</source>
            <translation>每个区间均取其耗时最长的 Rank 上的数据。</translation>
        </message>
        <message>
            <source>Each rank's place (default); the pipeline's stages, its schedule, or what makes a stage heavy; communication by the role of its group; the experts' load; kernels or calls across ranks</source>
            <translation>各 Rank 的位置（默认）；流水线的各 Stage、调度，或某个 Stage 偏重的原因；按通信域角色统计的通信；专家负载；跨 Rank 对比 Kernel 或调用</translation>
        </message>
        <message>
            <source>Each step (default), or each device's longest idle gaps and their causes</source>
            <translation>每个 Step（默认），或每个设备最长的空闲间隙及其原因</translation>
        </message>
        <message>
            <source>Each step of %1</source>
            <translation>%1 的各个 Step</translation>
        </message>
        <message>
            <source>Each step, as the mean of the ranks</source>
            <translation>各个 Step（各 Rank 的均值）</translation>
        </message>
        <message>
            <source>Each tile is a rank. Red began it, yellow failed too, violet waited, and grey reported nothing.</source>
            <translation>每个方块是一个 Rank。红色是源头，黄色也失败了，紫色在等待，灰色没有任何报告。</translation>
        </message>
        <message>
            <source>Earlier launches of %1. The failing one may have come from the same code as the latest:</source>
            <translation>以下是 %1 此前的下发记录。出错的那次可能与最近一次出自同一处代码：</translation>
        </message>
        <message>
            <source>Edit</source>
            <translation>编辑</translation>
        </message>
        <message>
            <source>Edit the mark or note</source>
            <translation>编辑标记或笔记</translation>
        </message>
        <message>
            <source>Edit the note (F2)</source>
            <translation>编辑笔记（F2）</translation>
        </message>
        <message>
            <source>Edit…</source>
            <translation>编辑…</translation>
        </message>
        <message>
            <source>Efficiency</source>
            <translation>效率</translation>
        </message>
        <message>
            <source>Elapsed</source>
            <translation>耗时</translation>
        </message>
        <message>
            <source>Elapsed Time</source>
            <translation>耗时</translation>
        </message>
        <message>
            <source>Elapsed time that is neither transit nor waiting. The profiler calls it Idle Time.</source>
            <translation>耗时中既非传输也非等待的部分。Profiler 称之为 Idle Time。</translation>
        </message>
        <message>
            <source>Elapsed: %1</source>
            <translation>总耗时：%1</translation>
        </message>
        <message>
            <source>Elements</source>
            <translation>元素数</translation>
        </message>
        <message>
            <source>Elements agree if |a - b| &lt;= atol + rtol * |b|</source>
            <translation>满足 |a - b| &lt;= atol + rtol * |b| 的元素视为一致</translation>
        </message>
        <message>
            <source>End the job after</source>
            <translation>作业运行时限</translation>
        </message>
        <message>
            <source>End the recording, then export, fetch and open it</source>
            <translation>结束采集，然后导出、取回并打开</translation>
        </message>
        <message>
            <source>End to end</source>
            <translation>端到端</translation>
        </message>
        <message>
            <source>Enqueue</source>
            <translation>入队</translation>
        </message>
        <message>
            <source>Enter one result that a script of yours has got</source>
            <translation>录入自有脚本得到的一条结果</translation>
        </message>
        <message>
            <source>Enter or a double click shows a row in the timeline.</source>
            <translation>按 Enter 或双击可在时间线中显示该行。</translation>
        </message>
        <message>
            <source>Enter the results in records, logs, reports and bundles, or merge histories</source>
            <translation>录入记录文件、日志、报告和故障包中的结果，或合并历史记录</translation>
        </message>
        <message>
            <source>Environment</source>
            <translation>环境</translation>
        </message>
        <message>
            <source>Error</source>
            <translation>错误</translation>
        </message>
        <message>
            <source>Error below %1</source>
            <translation>误差小于 %1</translation>
        </message>
        <message>
            <source>Error bits</source>
            <translation>错误位</translation>
        </message>
        <message>
            <source>Error in device memory; a bad address in software gives it too</source>
            <translation>Device 内存错误；软件使用了错误地址时也会报此错</translation>
        </message>
        <message>
            <source>Error in the DMA engine (SDMA)</source>
            <translation>DMA 引擎（SDMA）出错</translation>
        </message>
        <message>
            <source>Error of the input</source>
            <translation>输入误差</translation>
        </message>
        <message>
            <source>Error of the output</source>
            <translation>输出误差</translation>
        </message>
        <message>
            <source>Errors</source>
            <translation>错误</translation>
        </message>
        <message>
            <source>Estimate</source>
            <translation>估计值</translation>
        </message>
        <message>
            <source>Even if the case has redaction stored</source>
            <translation>即使工程已保存脱敏设置，也不脱敏</translation>
        </message>
        <message>
            <source>Even the busiest stage, %1, waits for %2 of a step in sends and receives.</source>
            <translation>即使是最忙的 Stage %1，每个 Step 也有 %2 在收发中等待。</translation>
        </message>
        <message>
            <source>Even those that are dismissed in the case</source>
            <translation>包括工程中已忽略的问题</translation>
        </message>
        <message>
            <source>Event</source>
            <translation>事件</translation>
        </message>
        <message>
            <source>Event of the peak</source>
            <translation>峰值所在事件</translation>
        </message>
        <message>
            <source>Events</source>
            <translation>事件</translation>
        </message>
        <message>
            <source>Every point (default); one row for each series; or the points that restarts have replaced</source>
            <translation>所有数据点（默认）；每个序列一行；或被重启覆盖的数据点</translation>
        </message>
        <message>
            <source>Every step: within 2%</source>
            <translation>每个 Step：2% 以内</translation>
        </message>
        <message>
            <source>Everything was read.</source>
            <translation>已读取全部内容。</translation>
        </message>
        <message>
            <source>Evidence</source>
            <translation>证据</translation>
        </message>
        <message>
            <source>Evidence against it</source>
            <translation>相反的证据</translation>
        </message>
        <message>
            <source>Examples</source>
            <translation>示例</translation>
        </message>
        <message>
            <source>Except for the peaks, these figures are those at the end.</source>
            <translation>除峰值外，这些均为结束时的数值。</translation>
        </message>
        <message>
            <source>Exception dump</source>
            <translation>异常 Dump</translation>
        </message>
        <message>
            <source>Exception in a task group: a kernel, a copy or a collective</source>
            <translation>任务组异常：可能是 Kernel、拷贝或集合通信</translation>
        </message>
        <message>
            <source>Exclude domains: %1</source>
            <translation>排除域：%1</translation>
        </message>
        <message>
            <source>Excludes</source>
            <translation>互斥</translation>
        </message>
        <message>
            <source>Exit status: 0 done, 1 failed, 2 wrong usage, 3 a check that you asked for did not pass.
FAULTLINE_HOME moves the data folder.</source>
            <translation>退出码：0 完成，1 失败，2 用法错误，3 指定的检查未通过。
可用 FAULTLINE_HOME 更改数据文件夹的位置。</translation>
        </message>
        <message>
            <source>Exit with 3 if the step or a row grows by more than this, beyond the noise</source>
            <translation>Step 或任一行的增幅大于此值且超出噪声范围时，以退出码 3 退出</translation>
        </message>
        <message>
            <source>Exit with status 3 on any failure, and with 1 if one cannot be ruled out</source>
            <translation>出现任何故障时以状态 3 退出，无法排除故障时以状态 1 退出</translation>
        </message>
        <message>
            <source>Exits with 3 if a check fails.</source>
            <translation>有检查未通过时，退出码为 3。</translation>
        </message>
        <message>
            <source>Expand all</source>
            <translation>全部展开</translation>
        </message>
        <message>
            <source>Expand all lanes</source>
            <translation>展开所有泳道</translation>
        </message>
        <message>
            <source>Expand or collapse</source>
            <translation>展开或折叠</translation>
        </message>
        <message>
            <source>Expand, collapse, merge or hide lanes</source>
            <translation>展开、折叠、合并或隐藏泳道</translation>
        </message>
        <message>
            <source>Expandable</source>
            <translation>可扩展</translation>
        </message>
        <message>
            <source>Expandable segments are on already. Pad the inputs to a few fixed lengths, and allocate long-lived tensors before the first step.</source>
            <translation>已开启可扩展段。请把输入填充到少数几个固定长度，并在第一个 Step 之前分配长期存在的张量。</translation>
        </message>
        <message>
            <source>Expert</source>
            <translation>专家</translation>
        </message>
        <message>
            <source>Experts</source>
            <translation>专家</translation>
        </message>
        <message>
            <source>Explaining the idle gaps</source>
            <translation>正在分析空闲间隙</translation>
        </message>
        <message>
            <source>Explanation</source>
            <translation>说明</translation>
        </message>
        <message>
            <source>Export as</source>
            <translation>导出格式</translation>
        </message>
        <message>
            <source>Export as CSV</source>
            <translation>导出为 CSV</translation>
        </message>
        <message>
            <source>Export as CSV…</source>
            <translation>导出为 CSV…</translation>
        </message>
        <message>
            <source>Export as Chrome trace</source>
            <translation>导出为 Chrome 跟踪</translation>
        </message>
        <message>
            <source>Exporting</source>
            <translation>正在导出</translation>
        </message>
        <message>
            <source>Exposed and overlapped communication together.</source>
            <translation>未掩盖通信与已掩盖通信之和。</translation>
        </message>
        <message>
            <source>Exposed communication</source>
            <translation>未掩盖通信</translation>
        </message>
        <message>
            <source>Exposed communication takes %1 of the time.</source>
            <translation>未掩盖通信占总时间的 %1。</translation>
        </message>
        <message>
            <source>Exposed communication without the bubble.</source>
            <translation>扣除气泡后的未掩盖通信。</translation>
        </message>
        <message>
            <source>Exposed communication: it does not overlap with computing</source>
            <translation>未掩盖通信：通信没有与计算并行</translation>
        </message>
        <message>
            <source>Exposed, no Receive</source>
            <translation>未掩盖通信（不含 Receive）</translation>
        </message>
        <message>
            <source>Failed</source>
            <translation>失败</translation>
        </message>
        <message>
            <source>Failed tests</source>
            <translation>未通过的测试</translation>
        </message>
        <message>
            <source>Failing launch</source>
            <translation>出错的任务</translation>
        </message>
        <message>
            <source>Failure</source>
            <translation>失败</translation>
        </message>
        <message>
            <source>Failures</source>
            <translation>故障</translation>
        </message>
        <message>
            <source>Family</source>
            <translation>故障类别</translation>
        </message>
        <message>
            <source>Fast</source>
            <translation>快</translation>
        </message>
        <message>
            <source>Fault %1</source>
            <translation>故障 %1</translation>
        </message>
        <message>
            <source>Fault and performance report</source>
            <translation>故障与性能报告</translation>
        </message>
        <message>
            <source>Fault report</source>
            <translation>故障报告</translation>
        </message>
        <message>
            <source>Fault: %1</source>
            <translation>故障：%1</translation>
        </message>
        <message>
            <source>Faultline %1
A trace and fault analyzer for Huawei Ascend NPUs.

Free software under the GNU GPL, version 3 or later, without any warranty.</source>
            <translation>Faultline %1
华为 Ascend NPU 跟踪与故障分析工具。

本软件是自由软件，依据 GNU GPL 第 3 版或更新版本发布，不提供任何担保。</translation>
        </message>
        <message>
            <source>Faultline can import the files on the host, and fetch only the case, which is about a tenth of their size. For that it puts a copy of itself into ~/.cache/faultline there, of up to 150 MB. Your answer is kept for each host that you are opening now.</source>
            <translation>Faultline 可以在主机上导入这些文件，只取回工程，其大小约为原文件的十分之一。为此需要在主机的 ~/.cache/faultline 中放置一份 Faultline，最多占用 150 MB。你的选择会对本次打开的每台主机保存。</translation>
        </message>
        <message>
            <source>Faultline cases (*.faultline)</source>
            <translation>Faultline 工程 (*.faultline)</translation>
        </message>
        <message>
            <source>Faultline passes this to ssh, and does not store it.</source>
            <translation>Faultline 只把它交给 ssh，不会保存。</translation>
        </message>
        <message>
            <source>Faultline: trace and fault analyzer for Huawei Ascend NPUs.
Without a command, it opens PATH in the window.</source>
            <translation>Faultline：华为 Ascend NPU 跟踪与故障分析工具。
不带命令时，在窗口中打开 PATH。</translation>
        </message>
        <message>
            <source>Faults</source>
            <translation>故障</translation>
        </message>
        <message>
            <source>Faults in Jobs</source>
            <translation>作业中的故障</translation>
        </message>
        <message>
            <source>Faults in jobs</source>
            <translation>作业中的故障</translation>
        </message>
        <message>
            <source>Faults in jobs: %1</source>
            <translation>作业中的故障：%1</translation>
        </message>
        <message>
            <source>Faults on unknown chips: %1.</source>
            <translation>未知芯片上的故障：%1 个。</translation>
        </message>
        <message>
            <source>Faulty</source>
            <translation>故障</translation>
        </message>
        <message>
            <source>Fetch a profile or a fault bundle, and open it</source>
            <translation>取回并打开性能数据或故障包</translation>
        </message>
        <message>
            <source>Fetch the console, the plogs and the system log of every host, with `faultline capture collect`.</source>
            <translation>请用 `faultline capture collect` 获取每台主机的控制台输出、plog 和系统日志。</translation>
        </message>
        <message>
            <source>Fetch the logs of %1. They should say why it did not answer.</source>
            <translation>请获取 %1 的日志。其中应能看出它为什么没有响应。</translation>
        </message>
        <message>
            <source>Fetching</source>
            <translation>正在获取</translation>
        </message>
        <message>
            <source>Fetching %1 from %2</source>
            <translation>正在从 %2 获取 %1</translation>
        </message>
        <message>
            <source>Fetching the case from %1</source>
            <translation>正在从 %1 取回工程</translation>
        </message>
        <message>
            <source>Figure</source>
            <translation>指标</translation>
        </message>
        <message>
            <source>File</source>
            <translation>文件</translation>
        </message>
        <message>
            <source>Files</source>
            <translation>文件</translation>
        </message>
        <message>
            <source>Files that were taken at different moments of a healthy job can look the same.</source>
            <translation>在正常作业的不同时刻采集的文件，看起来也可能是这样。</translation>
        </message>
        <message>
            <source>Files, folders, archives or HOST:PATH, one a line: records from training, plogs, console output, asys tables, ascend-dmi reports, or another history.db</source>
            <translation>文件、文件夹、压缩包或 HOST:PATH，每行一个：训练中产生的记录、plog、控制台输出、asys 表格、ascend-dmi 报告，或另一份 history.db</translation>
        </message>
        <message>
            <source>File…</source>
            <translation>文件…</translation>
        </message>
        <message>
            <source>Filter lanes</source>
            <translation>筛选泳道</translation>
        </message>
        <message>
            <source>Filter lanes (Ctrl+P)</source>
            <translation>筛选泳道（Ctrl+P）</translation>
        </message>
        <message>
            <source>Filter rows</source>
            <translation>筛选行</translation>
        </message>
        <message>
            <source>Filter the lanes</source>
            <translation>筛选泳道</translation>
        </message>
        <message>
            <source>Find</source>
            <translation>查找</translation>
        </message>
        <message>
            <source>Find out what that rank did instead: take its Python stack, and look for data loading, a checkpoint or a branch that only it takes.</source>
            <translation>查明该 Rank 当时在做什么：抓取其 Python 调用栈，看是否在加载数据、读写 checkpoint，或进入了只有它才走的分支。</translation>
        </message>
        <message>
            <source>Find the branch or the data-dependent shape that made that rank call something else.</source>
            <translation>找出是哪个分支或随数据变化的形状让该 Rank 发起了不同的调用。</translation>
        </message>
        <message>
            <source>Find what delayed that rank, such as compilation or a checkpoint. If the wait is expected, raise HCCL_EXEC_TIMEOUT.</source>
            <translation>查明该 Rank 被什么耽搁，如编译或 checkpoint。如果等待属于正常现象，请调大 HCCL_EXEC_TIMEOUT。</translation>
        </message>
        <message>
            <source>Find what keeps that tensor, such as a list of losses or outputs, and keep .item() or .detach().cpu() in its place. A KV cache grows like this by design.</source>
            <translation>找出持有该张量的对象（如保存 loss 或输出的列表），改为保存 .item() 或 .detach().cpu() 的结果。KV Cache 这样增长则属正常。</translation>
        </message>
        <message>
            <source>Finding</source>
            <translation>性能问题</translation>
        </message>
        <message>
            <source>Finding: %1</source>
            <translation>性能问题：%1</translation>
        </message>
        <message>
            <source>Findings</source>
            <translation>性能发现</translation>
        </message>
        <message>
            <source>Finished</source>
            <translation>已结束</translation>
        </message>
        <message>
            <source>Firmware</source>
            <translation>固件</translation>
        </message>
        <message>
            <source>First</source>
            <translation>第一个</translation>
        </message>
        <message>
            <source>First Node</source>
            <translation>起始节点</translation>
        </message>
        <message>
            <source>First at</source>
            <translation>首个不一致位置</translation>
        </message>
        <message>
            <source>First batch</source>
            <translation>首个 Batch</translation>
        </message>
        <message>
            <source>First run</source>
            <translation>先运行</translation>
        </message>
        <message>
            <source>First step</source>
            <translation>首个 Step</translation>
        </message>
        <message>
            <source>First step: under 0.005 or under 0.5%</source>
            <translation>首个 Step：小于 0.005 或小于 0.5%</translation>
        </message>
        <message>
            <source>First the host is checked: a supported chip, no other job, enough free memory. That changes nothing.</source>
            <translation>先检查主机：芯片是否受支持、有无其他作业、空闲内存是否足够。检查不会做任何改动。</translation>
        </message>
        <message>
            <source>First value</source>
            <translation>首个值</translation>
        </message>
        <message>
            <source>First values</source>
            <translation>前几个值</translation>
        </message>
        <message>
            <source>Fit all</source>
            <translation>显示全程</translation>
        </message>
        <message>
            <source>Fit to screen</source>
            <translation>适应屏幕</translation>
        </message>
        <message>
            <source>Fix</source>
            <translation>解决办法</translation>
        </message>
        <message>
            <source>Fix that rank's own error; the timeouts follow from it.</source>
            <translation>修复该 Rank 自身的错误，超时都是由它引起的。</translation>
        </message>
        <message>
            <source>Fix the error at that line. The traceback in the log shows how the program got there.</source>
            <translation>请修复该行的错误。日志中的调用栈显示了程序是如何运行到那里的。</translation>
        </message>
        <message>
            <source>Fix the input that the assertion names; the kernel stopped on purpose.</source>
            <translation>修正断言指出的输入；Kernel 是主动停止的。</translation>
        </message>
        <message>
            <source>Fix what slows this rank down; the others are only waiting. If it is host-bound, check its data, disk and CPU binding. If it is device-bound, check its share of the work and its clock.</source>
            <translation>请解决这张慢卡的问题，其他 Rank 只是在等待。若是 Host 下发瓶颈，检查数据、磁盘和 CPU 绑核；若瓶颈在 Device 侧，检查它分到的负载和频率。</translation>
        </message>
        <message>
            <source>Fix: %1</source>
            <translation>解决办法：%1</translation>
        </message>
        <message>
            <source>Flame Graph</source>
            <translation>火焰图</translation>
        </message>
        <message>
            <source>Flame graph</source>
            <translation>火焰图</translation>
        </message>
        <message>
            <source>Flash Attention</source>
            <translation>Flash Attention</translation>
        </message>
        <message>
            <source>Fleet</source>
            <translation>芯片范围</translation>
        </message>
        <message>
            <source>Flows</source>
            <translation>连线</translation>
        </message>
        <message>
            <source>Folder</source>
            <translation>文件夹</translation>
        </message>
        <message>
            <source>Folder…</source>
            <translation>文件夹…</translation>
        </message>
        <message>
            <source>Follow</source>
            <translation>跟随</translation>
        </message>
        <message>
            <source>Follow a flow back</source>
            <translation>沿连线跳到上游</translation>
        </message>
        <message>
            <source>Follow a flow on</source>
            <translation>沿连线跳到下游</translation>
        </message>
        <message>
            <source>Follow the flow back to %1 (%2)</source>
            <translation>沿连线跳到上游的 %1（%2）</translation>
        </message>
        <message>
            <source>Follow the flow on to %1 (%2)</source>
            <translation>沿连线跳到下游的 %1（%2）</translation>
        </message>
        <message>
            <source>Followed by</source>
            <translation>追踪依据</translation>
        </message>
        <message>
            <source>Following operators to their kernels</source>
            <translation>正在关联算子与 Kernel</translation>
        </message>
        <message>
            <source>Following the newest records. Pause, or click the lanes, to zoom, search and inspect.</source>
            <translation>正在跟随最新记录。暂停或点击泳道后，可缩放、搜索和查看详情。</translation>
        </message>
        <message>
            <source>For %1 of the ranks that waited, the log of the start is missing, so their groups are not fully known. It lies in ~/ascend/log/run, unless it was rotated away.</source>
            <translation>在等待的 Rank 中，有 %1 个缺少启动日志，因此不能完全确定它们的通信组。该日志位于 ~/ascend/log/run，除非已被轮转删除。</translation>
        </message>
        <message>
            <source>For a bug tracker</source>
            <translation>用于提交问题单</translation>
        </message>
        <message>
            <source>For a host without Faultline: faultline stress module &gt; faultline_stress.py</source>
            <translation>用于未安装 Faultline 的主机：faultline stress module &gt; faultline_stress.py</translation>
        </message>
        <message>
            <source>For a roofline, profile with --aic-metrics=Roofline.</source>
            <translation>如需 Roofline，请用 --aic-metrics=Roofline 采集。</translation>
        </message>
        <message>
            <source>For a tool of your own; else it follows from --raw</source>
            <translation>用于自有工具；其他工具的结论由 --raw 得出</translation>
        </message>
        <message>
            <source>For hot lines, build the kernel with -g, and profile it with --aic-metrics=Source or in the simulator.</source>
            <translation>如需热点代码行，请用 -g 编译算子，并用 --aic-metrics=Source 或在仿真器中采集。</translation>
        </message>
        <message>
            <source>For stack, module and segment. Default: the failed request, or else the peak</source>
            <translation>用于 stack、module 和 segment。默认：失败的申请，否则为峰值</translation>
        </message>
        <message>
            <source>For tensors without a type, such as float16; one for all, or a list with commas</source>
            <translation>用于类型未知的张量，如 float16；可统一指定一个，或用逗号分隔逐个指定</translation>
        </message>
        <message>
            <source>For the load of the experts, add the files prefill_RANK.csv and decode_RANK.csv that the server writes.</source>
            <translation>如需专家负载，请添加服务写出的 prefill_RANK.csv 和 decode_RANK.csv 文件。</translation>
        </message>
        <message>
            <source>For torch_npu, the meaning of --raw depends on it</source>
            <translation>对于 torch_npu，--raw 的含义取决于此版本</translation>
        </message>
        <message>
            <source>Format</source>
            <translation>格式</translation>
        </message>
        <message>
            <source>Formula</source>
            <translation>公式</translation>
        </message>
        <message>
            <source>Formulas that could be fused</source>
            <translation>可融合的公式</translation>
        </message>
        <message>
            <source>Forward</source>
            <translation>前进</translation>
        </message>
        <message>
            <source>Forward and backward</source>
            <translation>前向与反向</translation>
        </message>
        <message>
            <source>Forward call</source>
            <translation>前向调用</translation>
        </message>
        <message>
            <source>Forward pass</source>
            <translation>前向</translation>
        </message>
        <message>
            <source>Found</source>
            <translation>检查所见</translation>
        </message>
        <message>
            <source>Four times, or more</source>
            <translation>四倍及以上</translation>
        </message>
        <message>
            <source>Framework</source>
            <translation>框架</translation>
        </message>
        <message>
            <source>Framework operators</source>
            <translation>框架算子</translation>
        </message>
        <message>
            <source>Free</source>
            <translation>空闲</translation>
        </message>
        <message>
            <source>Free device memory before the test; a 0 of torch_npu 6 needs it</source>
            <translation>测试前的空闲设备内存；torch_npu 6 返回 0 时需要</translation>
        </message>
        <message>
            <source>Free on the device</source>
            <translation>设备空闲内存</translation>
        </message>
        <message>
            <source>Frequency</source>
            <translation>频率</translation>
        </message>
        <message>
            <source>From</source>
            <translation>来源</translation>
        </message>
        <message>
            <source>From %1 to %2 among the blocks</source>
            <translation>各 Block 介于 %1 和 %2 之间</translation>
        </message>
        <message>
            <source>From %1 to %2 over %3
%4 GB/s: %5 in %6</source>
            <translation>从 %1 到 %2，经由 %3
%4 GB/s：传输 %5，耗时 %6</translation>
        </message>
        <message>
            <source>From %1, %2 means %3. Leave --verdict out.</source>
            <translation>对于 %1，%2 表示 %3。请去掉 --verdict。</translation>
        </message>
        <message>
            <source>From %1, NaN or infinity</source>
            <translation>不小于 %1、NaN 或无穷大</translation>
        </message>
        <message>
            <source>From Rank</source>
            <translation>源 Rank</translation>
        </message>
        <message>
            <source>From a request's arrival to its first token.</source>
            <translation>从请求到达到产生首个 token。</translation>
        </message>
        <message>
            <source>From a request's arrival to the end of its response.</source>
            <translation>从请求到达到响应结束。</translation>
        </message>
        <message>
            <source>From a request's first token to its last, divided by the tokens after the first.</source>
            <translation>从请求的首个 token 到最后一个的时间，除以首个之后的 token 数。</translation>
        </message>
        <message>
            <source>From event</source>
            <translation>起始事件</translation>
        </message>
        <message>
            <source>From step</source>
            <translation>起始 Step</translation>
        </message>
        <message>
            <source>From the host: http://127.0.0.1:8000</source>
            <translation>从主机访问：http://127.0.0.1:8000</translation>
        </message>
        <message>
            <source>From the start of a collective to its end, exposed or not.</source>
            <translation>集合通信从开始到结束的时间，不论是否被掩盖。</translation>
        </message>
        <message>
            <source>From this date or time on</source>
            <translation>从此日期或时间起</translation>
        </message>
        <message>
            <source>From top to bottom: how busy the host, the device and communication are.
Click to go there; drag to zoom, or to move the frame.</source>
            <translation>从上到下依次为 Host、Device 和通信的繁忙程度。
点击可跳转；拖动可缩放或移动选框。</translation>
        </message>
        <message>
            <source>From, in Group</source>
            <translation>源（域内编号）</translation>
        </message>
        <message>
            <source>Full</source>
            <translation>完整</translation>
        </message>
        <message>
            <source>Further failures</source>
            <translation>其他失败</translation>
        </message>
        <message>
            <source>Further files</source>
            <translation>其他文件</translation>
        </message>
        <message>
            <source>Further hosts</source>
            <translation>其他主机</translation>
        </message>
        <message>
            <source>Further words to hide, with commas</source>
            <translation>其他要隐去的词，用逗号分隔</translation>
        </message>
        <message>
            <source>Fusing saves</source>
            <translation>融合可节省</translation>
        </message>
        <message>
            <source>Fusing would win %1 of the step time or more. A fused kernel is taken to last as long as the longest one or two of the chain.</source>
            <translation>融合可节省 Step 耗时的 %1 或以上。按融合后的耗时等于链中最长的一两个 Kernel 来估算。</translation>
        </message>
        <message>
            <source>GB/s</source>
            <translation>GB/s</translation>
        </message>
        <message>
            <source>Gaps of up to %1 with almost no CANN calls: %2.</source>
            <translation>几乎没有 CANN 调用的间隙共 %2 处，最长 %1。</translation>
        </message>
        <message>
            <source>General AscendCL error; the lines after it say more</source>
            <translation>AscendCL 通用错误，详情见后续日志</translation>
        </message>
        <message>
            <source>General error of the AI CPU</source>
            <translation>AI CPU 通用错误</translation>
        </message>
        <message>
            <source>General error of the graph engine; the lines after it say more</source>
            <translation>图引擎的通用错误，详情见其后的日志行</translation>
        </message>
        <message>
            <source>General operator error. It heads most AI Core reports, and unrelated errors too</source>
            <translation>算子通用错误。多数 AI Core 报错以它开头，但其他无关错误也会如此</translation>
        </message>
        <message>
            <source>General runtime error; the lines after it say more</source>
            <translation>运行时通用错误，详情见后续日志</translation>
        </message>
        <message>
            <source>Give --devices once for all servers, or once for each.</source>
            <translation>--devices 应对所有服务器统一指定一次，或每台各指定一次。</translation>
        </message>
        <message>
            <source>Give --raw or --verdict.</source>
            <translation>请指定 --raw 或 --verdict。</translation>
        </message>
        <message>
            <source>Give both runs the same configuration.</source>
            <translation>让两次运行使用相同的配置。</translation>
        </message>
        <message>
            <source>Give both runs the same data in the same order, and the same seed. If they have that, dump at the level mix, to see the calls before it.</source>
            <translation>让两次运行使用相同的数据、顺序和随机种子。如果已经相同，请以 mix 级别 Dump，查看它之前的调用。</translation>
        </message>
        <message>
            <source>Give one SQL statement at a time.</source>
            <translation>每次只能执行一条 SQL 语句。</translation>
        </message>
        <message>
            <source>Give one server id for each host, or none.</source>
            <translation>请为每台主机各填一个服务器 ID，或全部留空。</translation>
        </message>
        <message>
            <source>Give the KV cache more memory (--gpu-memory-utilization in vLLM), or admit fewer requests at a time (--max-num-seqs).</source>
            <translation>给 KV Cache 分配更多内存（vLLM 中为 --gpu-memory-utilization），或减少同时处理的请求数（--max-num-seqs）。</translation>
        </message>
        <message>
            <source>Give the KV cache more memory (--gpu-memory-utilization in vLLM), quantise it, or add a replica.</source>
            <translation>给 KV Cache 分配更多内存（vLLM 中为 --gpu-memory-utilization）、对其量化，或增加副本。</translation>
        </message>
        <message>
            <source>Give the command that starts the job.</source>
            <translation>请给出启动作业的命令。</translation>
        </message>
        <message>
            <source>Give the container each with --device.</source>
            <translation>请用 --device 将它们逐个映射到容器。</translation>
        </message>
        <message>
            <source>Give the folder that the job has in PROF_CONFIG_PATH.</source>
            <translation>请给出作业的 PROF_CONFIG_PATH 所指的文件夹。</translation>
        </message>
        <message>
            <source>Give the folder that the server has as torch_profiler_dir.</source>
            <translation>请给出服务的 torch_profiler_dir 所指的文件夹。</translation>
        </message>
        <message>
            <source>Give the server's address as the host reaches it, such as http://127.0.0.1:8000.</source>
            <translation>请给出从该主机访问服务的地址，如 http://127.0.0.1:8000。</translation>
        </message>
        <message>
            <source>Give them a data type that the AI Cores support, such as float32 for double, or use an equivalent operator.</source>
            <translation>改用 AI Core 支持的数据类型，例如用 float32 代替 double，或换用等价的算子。</translation>
        </message>
        <message>
            <source>Global memory was accessed at an invalid address by %1</source>
            <translation>%1 访问了无效的全局内存地址</translation>
        </message>
        <message>
            <source>Go on only if this fingerprint is the one that the host's administrator gives.</source>
            <translation>只有当此指纹与主机管理员给出的一致时才继续。</translation>
        </message>
        <message>
            <source>Go to %1</source>
            <translation>转到“%1”</translation>
        </message>
        <message>
            <source>Go to that rank</source>
            <translation>转到该 Rank</translation>
        </message>
        <message>
            <source>Go to the mark: %1</source>
            <translation>跳转到标记：%1</translation>
        </message>
        <message>
            <source>Go to the next page</source>
            <translation>转到下一页</translation>
        </message>
        <message>
            <source>Go to the previous page</source>
            <translation>转到上一页</translation>
        </message>
        <message>
            <source>Gradient norm</source>
            <translation>梯度范数</translation>
        </message>
        <message>
            <source>Gradient norm: mean within 10%</source>
            <translation>梯度范数：均值误差 10% 以内</translation>
        </message>
        <message>
            <source>Gradient norms by layer and step</source>
            <translation>各层各 Step 的梯度范数</translation>
        </message>
        <message>
            <source>Gradient norms by layer and step, from msprobe's monitor</source>
            <translation>来自 msprobe Monitor 的各层各 Step 梯度范数</translation>
        </message>
        <message>
            <source>Graph</source>
            <translation>图</translation>
        </message>
        <message>
            <source>Graphs</source>
            <translation>图</translation>
        </message>
        <message>
            <source>Green</source>
            <translation>绿色</translation>
        </message>
        <message>
            <source>Grey</source>
            <translation>灰色</translation>
        </message>
        <message>
            <source>Group</source>
            <translation>通信域</translation>
        </message>
        <message>
            <source>Groups</source>
            <translation>通信域</translation>
        </message>
        <message>
            <source>Growth</source>
            <translation>增长</translation>
        </message>
        <message>
            <source>Growth per step</source>
            <translation>每个 Step 的增长</translation>
        </message>
        <message>
            <source>H&amp;ost</source>
            <translation>主机(&amp;O)</translation>
        </message>
        <message>
            <source>HBM (MB)</source>
            <translation>HBM (MB)</translation>
        </message>
        <message>
            <source>HBM Total</source>
            <translation>HBM 总量</translation>
        </message>
        <message>
            <source>HCCL tasks of four or more similar links: ProfilerLevel.Level1</source>
            <translation>至少四条同类链路的 HCCL 任务：ProfilerLevel.Level1</translation>
        </message>
        <message>
            <source>HCCL tasks of two or more ranks: ProfilerLevel.Level1</source>
            <translation>至少两个 Rank 的 HCCL 任务：ProfilerLevel.Level1</translation>
        </message>
        <message>
            <source>HCCL tasks: ProfilerLevel.Level1, and the trace or database</source>
            <translation>HCCL 任务：ProfilerLevel.Level1，以及跟踪文件或数据库</translation>
        </message>
        <message>
            <source>HCCL tasks: profiler_level=ProfilerLevel.Level1</source>
            <translation>HCCL 任务：profiler_level=ProfilerLevel.Level1</translation>
        </message>
        <message>
            <source>HCCL would refuse this table: %1 %2</source>
            <translation>HCCL 会拒绝此表：%1 %2</translation>
        </message>
        <message>
            <source>HCCL's own lines name the group and the operation. Collect ~/ascend/log from every host.</source>
            <translation>HCCL 自身的日志会给出通信域和操作。请收集每台主机上的 ~/ascend/log。</translation>
        </message>
        <message>
            <source>HCCL's process on the device did not start, often because an earlier job still holds it</source>
            <translation>Device 上的 HCCL 进程未能启动，常因之前的作业仍占用着它</translation>
        </message>
        <message>
            <source>HCCL: RoCE gave up resending</source>
            <translation>HCCL：RoCE 重传次数耗尽</translation>
        </message>
        <message>
            <source>HCCL: a RoCE connection could not be set up</source>
            <translation>HCCL：RoCE 建链失败</translation>
        </message>
        <message>
            <source>HCCL: a TCP connection could not be set up</source>
            <translation>HCCL：TCP 建链失败</translation>
        </message>
        <message>
            <source>HCCL: a call into the compute library (CCE) failed</source>
            <translation>HCCL：调用 CCE 接口失败</translation>
        </message>
        <message>
            <source>HCCL: a call into the driver failed</source>
            <translation>HCCL：调用驱动接口失败</translation>
        </message>
        <message>
            <source>HCCL: a call into the network layer failed</source>
            <translation>HCCL：调用网络接口失败</translation>
        </message>
        <message>
            <source>HCCL: a call into the profiler failed</source>
            <translation>HCCL：调用 Profiling 接口失败</translation>
        </message>
        <message>
            <source>HCCL: a call into the runtime failed</source>
            <translation>HCCL：调用 Runtime 接口失败</translation>
        </message>
        <message>
            <source>HCCL: a connection timed out while it was being set up</source>
            <translation>HCCL：建链超时</translation>
        </message>
        <message>
            <source>HCCL: a failed operation cannot be run again</source>
            <translation>HCCL：失败的通信算子不满足重执行条件</translation>
        </message>
        <message>
            <source>HCCL: a file could not be opened</source>
            <translation>HCCL：打开文件失败</translation>
        </message>
        <message>
            <source>HCCL: a pointer is null</source>
            <translation>HCCL：指针为空</translation>
        </message>
        <message>
            <source>HCCL: a port is already in use</source>
            <translation>HCCL：端口已被占用</translation>
        </message>
        <message>
            <source>HCCL: a port on the device is already in use</source>
            <translation>HCCL：Device 侧端口已被占用</translation>
        </message>
        <message>
            <source>HCCL: a resource is not available, often a port that is in use</source>
            <translation>HCCL：资源不可用，常见于端口被占用</translation>
        </message>
        <message>
            <source>HCCL: a resource was not found</source>
            <translation>HCCL：未找到资源</translation>
        </message>
        <message>
            <source>HCCL: a setting is not valid</source>
            <translation>HCCL：配置项无效</translation>
        </message>
        <message>
            <source>HCCL: a system call failed</source>
            <translation>HCCL：系统调用失败</translation>
        </message>
        <message>
            <source>HCCL: a transfer over RoCE failed</source>
            <translation>HCCL：RoCE 传输失败</translation>
        </message>
        <message>
            <source>HCCL: a transfer over TCP failed</source>
            <translation>HCCL：TCP 传输失败</translation>
        </message>
        <message>
            <source>HCCL: a transfer over the unified bus (UB) failed</source>
            <translation>HCCL：灵衢总线（UB）传输失败</translation>
        </message>
        <message>
            <source>HCCL: a transfer to another rank ended with an error</source>
            <translation>HCCL：与其他 Rank 的传输出错</translation>
        </message>
        <message>
            <source>HCCL: a value in the rank table is not valid</source>
            <translation>HCCL：Rank Table 中的取值无效</translation>
        </message>
        <message>
            <source>HCCL: a wait timed out, usually for another rank</source>
            <translation>HCCL：等待超时，通常是在等其他 Rank</translation>
        </message>
        <message>
            <source>HCCL: an IP address is not valid</source>
            <translation>HCCL：IP 地址无效</translation>
        </message>
        <message>
            <source>HCCL: an SDMA copy failed</source>
            <translation>HCCL：SDMA 拷贝失败</translation>
        </message>
        <message>
            <source>HCCL: an action on memory failed</source>
            <translation>HCCL：内存操作失败</translation>
        </message>
        <message>
            <source>HCCL: an argument is not valid</source>
            <translation>HCCL：参数无效</translation>
        </message>
        <message>
            <source>HCCL: an environment variable is not valid</source>
            <translation>HCCL：环境变量无效</translation>
        </message>
        <message>
            <source>HCCL: an internal error; the plog says more</source>
            <translation>HCCL：内部错误，详情见 plog</translation>
        </message>
        <message>
            <source>HCCL: no memory is left for its queues</source>
            <translation>HCCL：没有内存可用于队列</translation>
        </message>
        <message>
            <source>HCCL: out of memory</source>
            <translation>HCCL：内存不足</translation>
        </message>
        <message>
            <source>HCCL: out of resources</source>
            <translation>HCCL：资源不足</translation>
        </message>
        <message>
            <source>HCCL: peer-to-peer access failed</source>
            <translation>HCCL：点对点访问失败</translation>
        </message>
        <message>
            <source>HCCL: running a failed operation again did not help</source>
            <translation>HCCL：通信算子重执行失败</translation>
        </message>
        <message>
            <source>HCCL: the call must be tried again</source>
            <translation>HCCL：需要重试该调用</translation>
        </message>
        <message>
            <source>HCCL: the communicator is suspended</source>
            <translation>HCCL：通信域已挂起</translation>
        </message>
        <message>
            <source>HCCL: the feature is not supported</source>
            <translation>HCCL：不支持该特性</translation>
        </message>
        <message>
            <source>HCCL: the network port of a device is down</source>
            <translation>HCCL：设备的网口处于 down 状态</translation>
        </message>
        <message>
            <source>HCCL: the rank table is not valid</source>
            <translation>HCCL：Rank Table 无效</translation>
        </message>
        <message>
            <source>HCCL: the rank table lacks a field</source>
            <translation>HCCL：Rank Table 缺少字段</translation>
        </message>
        <message>
            <source>HCCL: the ranks could not all find each other</source>
            <translation>HCCL：未能收集到所有 Rank 的信息</translation>
        </message>
        <message>
            <source>HCCL: the ranks disagree on an operation's arguments</source>
            <translation>HCCL：各 Rank 对同一操作传入的参数不一致</translation>
        </message>
        <message>
            <source>HCCL: the ranks run different versions</source>
            <translation>HCCL：各 Rank 的版本不一致</translation>
        </message>
        <message>
            <source>HCCL: the status that came with the call holds the error</source>
            <translation>HCCL：具体错误见调用返回的状态</translation>
        </message>
        <message>
            <source>HCCL: the transport of a device did not start, often because its network port is down</source>
            <translation>HCCL：设备的传输通道初始化失败，常见于网口 down</translation>
        </message>
        <message>
            <source>HCCL: the wait for another rank timed out. Healthy ranks report this when one fails</source>
            <translation>HCCL：等待其他 Rank 超时。某个 Rank 失败时，正常的 Rank 会报此错误</translation>
        </message>
        <message>
            <source>HEBCD instruction is set wrongly</source>
            <translation>HEBCD 指令配置有误</translation>
        </message>
        <message>
            <source>HEBCE instruction is set wrongly</source>
            <translation>HEBCE 指令配置有误</translation>
        </message>
        <message>
            <source>HTML pages (*.html)</source>
            <translation>HTML 网页 (*.html)</translation>
        </message>
        <message>
            <source>Hang</source>
            <translation>卡死</translation>
        </message>
        <message>
            <source>Hardware</source>
            <translation>硬件</translation>
        </message>
        <message>
            <source>Hash</source>
            <translation>哈希</translation>
        </message>
        <message>
            <source>Hatched lanes are still loading, and show only some of their events. Details, counters and search follow when they are whole.</source>
            <translation>带斜线的泳道仍在加载，只显示部分事件。加载完成后才有详情、计数器和搜索。</translation>
        </message>
        <message>
            <source>Have the framework clear the operator's output before the launch, with a MemSet or an atomic clean. If the graph is the vendor's, send them this bundle.</source>
            <translation>让框架在下发前用 MemSet 或 atomic clean 将算子输出清零。如果图由厂商提供，请把此故障包发给厂商。</translation>
        </message>
        <message>
            <source>Have ~/.bashrc end without an error, within 20 s. Or choose CANN and Python with faultline host.</source>
            <translation>请让 ~/.bashrc 在 20 秒内无错误地结束。或者用 faultline host 选择 CANN 和 Python。</translation>
        </message>
        <message>
            <source>Health</source>
            <translation>健康状态</translation>
        </message>
        <message>
            <source>Health Codes</source>
            <translation>健康码</translation>
        </message>
        <message>
            <source>Health Codes (%1)</source>
            <translation>健康码（%1）</translation>
        </message>
        <message>
            <source>Health event</source>
            <translation>健康事件</translation>
        </message>
        <message>
            <source>Health events</source>
            <translation>健康事件</translation>
        </message>
        <message>
            <source>Healthy</source>
            <translation>健康</translation>
        </message>
        <message>
            <source>Heavy stage</source>
            <translation>偏重的 Stage</translation>
        </message>
        <message>
            <source>Hide on every rank</source>
            <translation>在所有 Rank 上隐藏</translation>
        </message>
        <message>
            <source>Hide or show the panel</source>
            <translation>隐藏或显示面板</translation>
        </message>
        <message>
            <source>Hide the lanes that are empty in view</source>
            <translation>隐藏视图内为空的泳道</translation>
        </message>
        <message>
            <source>Hide the selection's lane</source>
            <translation>隐藏选中内容所在的泳道</translation>
        </message>
        <message>
            <source>Hide this finding, and leave it out of the report</source>
            <translation>隐藏此问题，且不写入报告</translation>
        </message>
        <message>
            <source>Hide this rank</source>
            <translation>隐藏此 Rank</translation>
        </message>
        <message>
            <source>Highlight in Timeline</source>
            <translation>在时间线中高亮</translation>
        </message>
        <message>
            <source>Hit Rate</source>
            <translation>命中率</translation>
        </message>
        <message>
            <source>Hits</source>
            <translation>搜索结果</translation>
        </message>
        <message>
            <source>Holds the first difference</source>
            <translation>包含首个差异</translation>
        </message>
        <message>
            <source>Host</source>
            <translation>主机</translation>
        </message>
        <message>
            <source>Host Activity</source>
            <translation>Host 侧活动</translation>
        </message>
        <message>
            <source>Host Self Time</source>
            <translation>Host 侧自身耗时</translation>
        </message>
        <message>
            <source>Host Time</source>
            <translation>Host 侧耗时</translation>
        </message>
        <message>
            <source>Host Total Time</source>
            <translation>Host 侧总耗时</translation>
        </message>
        <message>
            <source>Host call</source>
            <translation>主机调用</translation>
        </message>
        <message>
            <source>Host log</source>
            <translation>主机日志</translation>
        </message>
        <message>
            <source>Host side</source>
            <translation>Host 侧</translation>
        </message>
        <message>
            <source>Host unknown</source>
            <translation>主机未知</translation>
        </message>
        <message>
            <source>Host, die id or serial</source>
            <translation>主机、Die ID 或序列号</translation>
        </message>
        <message>
            <source>Host-bound</source>
            <translation>Host 下发瓶颈</translation>
        </message>
        <message>
            <source>Host-bound: the device waits for work from the host</source>
            <translation>Host 下发瓶颈：Device 在等待 Host 下发任务</translation>
        </message>
        <message>
            <source>Hosts</source>
            <translation>主机</translation>
        </message>
        <message>
            <source>Hot lines</source>
            <translation>热点行</translation>
        </message>
        <message>
            <source>How busy each pipe is</source>
            <translation>各流水线的忙碌程度</translation>
        </message>
        <message>
            <source>How far the rank is from the median of the ranks of its pipeline stage. It is given from 5% of the step time, if the others do not differ as much.</source>
            <translation>该 Rank 与同一流水线 Stage 内各 Rank 中位数的差距。差距达到 Step 耗时的 5%，且其他 Rank 没有这么大的差距时才给出。</translation>
        </message>
        <message>
            <source>How long hbm_detect, cpu_detect or hbmStress runs</source>
            <translation>hbm_detect、cpu_detect 或 hbmStress 的运行时长</translation>
        </message>
        <message>
            <source>How long to wait for a driver that hangs. Default: 30</source>
            <translation>驱动卡死时的等待时长。默认：30</translation>
        </message>
        <message>
            <source>How long to wait for the job to begin. Default: 600</source>
            <translation>等待作业开始的时长。默认：600</translation>
        </message>
        <message>
            <source>How many ranks train. Default: 8, or 64 for a cluster</source>
            <translation>参与训练的 Rank 数。默认：8，集群为 64</translation>
        </message>
        <message>
            <source>How many steps they finish before the fault</source>
            <translation>故障发生前完成的 Step 数</translation>
        </message>
        <message>
            <source>How many to record. Default: 1</source>
            <translation>采集的次数。默认：1</translation>
        </message>
        <message>
            <source>How much longer it took than on the rank that came last.</source>
            <translation>比最晚到达的 Rank 多花的时间。</translation>
        </message>
        <message>
            <source>How much to record. Default: standard</source>
            <translation>记录的详细程度。默认：standard</translation>
        </message>
        <message>
            <source>How often the job's records are sent. Default: 250</source>
            <translation>作业记录的发送间隔。默认：250</translation>
        </message>
        <message>
            <source>How often. Default: 1</source>
            <translation>执行次数。默认：1</translation>
        </message>
        <message>
            <source>How the kernel's name begins. Default: the first kernel</source>
            <translation>算子名称的开头。默认：第一个算子</translation>
        </message>
        <message>
            <source>How to print the result</source>
            <translation>结果的输出格式</translation>
        </message>
        <message>
            <source>Id</source>
            <translation>ID</translation>
        </message>
        <message>
            <source>Identified By</source>
            <translation>识别依据</translation>
        </message>
        <message>
            <source>Idle</source>
            <translation>空闲</translation>
        </message>
        <message>
            <source>Idle Time</source>
            <translation>空闲时间</translation>
        </message>
        <message>
            <source>Idle for</source>
            <translation>空闲时长</translation>
        </message>
        <message>
            <source>Idle for over %1 of the step time.</source>
            <translation>空闲时间超过 Step 耗时的 %1。</translation>
        </message>
        <message>
            <source>Idle gaps</source>
            <translation>空闲间隙</translation>
        </message>
        <message>
            <source>Idle gaps need the kernels: a database, a trace or kernel_details.csv.</source>
            <translation>分析空闲间隙需要 Kernel 数据：数据库、跟踪文件或 kernel_details.csv。</translation>
        </message>
        <message>
            <source>Idle time across ranks</source>
            <translation>各 Rank 的空闲时间</translation>
        </message>
        <message>
            <source>If a job did fail, add the asys_output_* folder that asys collect writes, or paste its console output with Ctrl+V. To learn why a job is slow, add its profile.</source>
            <translation>如果作业确实失败了，请添加 asys collect 生成的 asys_output_* 文件夹，或按 Ctrl+V 粘贴控制台输出。要了解作业为什么慢，请添加性能数据。</translation>
        </message>
        <message>
            <source>If a job did fail, open the asys_output_* folder that asys collect writes, or the job's logs from ~/ascend/log. Or paste its console output with Ctrl+V.</source>
            <translation>如果作业确实失败了，请打开 asys collect 生成的 asys_output_* 文件夹，或 ~/ascend/log 中的作业日志。也可以按 Ctrl+V 粘贴其控制台输出。</translation>
        </message>
        <message>
            <source>If all ranks wait in the same call, look at HCCL's logs and at the links: the cause is then in a device or in the network.</source>
            <translation>如果所有 Rank 都停在同一个调用里，请查看 HCCL 日志和链路：这时原因在某个设备或网络上。</translation>
        </message>
        <message>
            <source>If every start fails, check that all ranks of the group are in one super-node, and raise HCCL_BUFFSIZE.</source>
            <translation>如果每次启动都失败，请确认通信域的所有 Rank 位于同一超节点，并调大 HCCL_BUFFSIZE。</translation>
        </message>
        <message>
            <source>If it comes from CANN, open the plog of that process, under ~/ascend/log/debug/plog. The first error in it says more.</source>
            <translation>如果错误来自 CANN，请打开 ~/ascend/log/debug/plog 下该进程的 plog，其中的第一条错误更详细。</translation>
        </message>
        <message>
            <source>If jobs fail on this chip, reset it, and keep its logs from asys collect.</source>
            <translation>如果作业在这颗芯片上失败，请复位芯片，并保留 asys collect 收集的日志。</translation>
        </message>
        <message>
            <source>If neither has an error, run dmesg -T on that host, and look for "Killed process": the host's memory may have run out.</source>
            <translation>如果两者都没有错误，请在该主机上运行 dmesg -T 并查找“Killed process”：主机内存可能已耗尽。</translation>
        </message>
        <message>
            <source>If no rank logged an error, look for a kill in dmesg on the host, and in the scheduler's log.</source>
            <translation>如果没有 Rank 记录错误，请在主机的 dmesg 和调度器的日志中查找进程被杀的记录。</translation>
        </message>
        <message>
            <source>If only one rank raised it, look at what differs on that rank, such as its batch or its files.</source>
            <translation>如果只有一个 Rank 抛出该异常，请查看这个 Rank 有何不同，例如它的 batch 或文件。</translation>
        </message>
        <message>
            <source>If only the comparison with memory failed, look for a kernel that overwrites code: run under msSanitizer.</source>
            <translation>如果只有与内存的比对未通过，请在 msSanitizer 下运行，查找改写了代码的 Kernel。</translation>
        </message>
        <message>
            <source>If that does not help</source>
            <translation>如果仍未解决</translation>
        </message>
        <message>
            <source>If the NPUs are in a server, name that as the host. Else install the driver and firmware (Ascend HDK).</source>
            <translation>如果 NPU 在服务器上，请将该服务器指定为主机；否则请安装驱动和固件（Ascend HDK）。</translation>
        </message>
        <message>
            <source>If the earliest error is in this kernel, check the switches and links between the devices.</source>
            <translation>如果最早的错误就出在此 Kernel，请检查设备间的交换机和链路。</translation>
        </message>
        <message>
            <source>If the error comes back on this chip, have the card replaced.</source>
            <translation>如果此芯片再次出现该错误，请安排换卡。</translation>
        </message>
        <message>
            <source>If the error depends on the shape, or hits many cores at once, look for missing synchronization in the kernel.</source>
            <translation>如果错误与形状有关，或同时出现在多个核上，请检查 Kernel 是否缺少同步。</translation>
        </message>
        <message>
            <source>If the event comes back after a reset, have the card serviced.</source>
            <translation>如果复位后该事件再次出现，请将卡送修。</translation>
        </message>
        <message>
            <source>If the host's memory ran out, use fewer data loader workers, or load the checkpoint on fewer ranks at once. The NPU's memory is not the cause.</source>
            <translation>如果是主机内存耗尽，请减少数据加载 worker，或减少同时加载 checkpoint 的 Rank 数。这与 NPU 显存无关。</translation>
        </message>
        <message>
            <source>If the job dies with an AI Core error, collect the fault bundle too</source>
            <translation>作业因 AI Core 错误退出时，一并收集故障包</translation>
        </message>
        <message>
            <source>If the job replays a graph, run it again in eager mode.</source>
            <translation>如果作业使用图重放，请改用 eager 模式重新运行。</translation>
        </message>
        <message>
            <source>If the kernel communicates, look for a rank that failed earlier or never reached it.</source>
            <translation>如果该 Kernel 涉及通信，请查找更早失败或始终未执行到此处的 Rank。</translation>
        </message>
        <message>
            <source>If the operator is your own, run it alone with these shapes under msSanitizer. If it is built in, send the vendor this bundle.</source>
            <translation>如果是自定义算子，请用这些形状在 msSanitizer 下单独运行。如果是内置算子，请把此故障包发给厂商。</translation>
        </message>
        <message>
            <source>If the restart was not planned, open the logs of the earlier run, to see why it ended.</source>
            <translation>如果这次重启不在计划内，请打开上一次运行的日志，查看它为何结束。</translation>
        </message>
        <message>
            <source>If the test fails, power-cycle the server; if it fails again, have the card replaced.</source>
            <translation>如果测试失败，请将服务器下电再上电；若仍然失败，请安排换卡。</translation>
        </message>
        <message>
            <source>If you quit, the capture is cancelled, and a job that it has started is ended.</source>
            <translation>退出将放弃此次采集，并结束由它启动的作业。</translation>
        </message>
        <message>
            <source>If you quit, the test goes on by itself and is recorded as interrupted. Nothing then checks that the chip's voltage is restored.</source>
            <translation>退出后测试会自行继续，并被记为已中断。届时将不再检查芯片电压是否恢复。</translation>
        </message>
        <message>
            <source>Ignore attributes</source>
            <translation>忽略属性</translation>
        </message>
        <message>
            <source>Imbalance</source>
            <translation>不均衡度</translation>
        </message>
        <message>
            <source>Import</source>
            <translation>导入</translation>
        </message>
        <message>
            <source>Import report</source>
            <translation>导入报告</translation>
        </message>
        <message>
            <source>Import report: everything was read.</source>
            <translation>导入报告：已全部读取。</translation>
        </message>
        <message>
            <source>Import results</source>
            <translation>导入结果</translation>
        </message>
        <message>
            <source>Importing</source>
            <translation>正在导入</translation>
        </message>
        <message>
            <source>Importing on %1</source>
            <translation>正在 %1 上导入</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>导入…</translation>
        </message>
        <message>
            <source>In %1 steps with %2, the loss went from %3 to %4.</source>
            <translation>用 %2 训练 %1 个迭代，loss 从 %3 变为 %4。</translation>
        </message>
        <message>
            <source>In %1; its version is unknown.</source>
            <translation>位于 %1；版本未知。</translation>
        </message>
        <message>
            <source>In Range</source>
            <translation>范围内耗时</translation>
        </message>
        <message>
            <source>In Service</source>
            <translation>在用</translation>
        </message>
        <message>
            <source>In a mean step: %1.</source>
            <translation>平均每个 Step：%1。</translation>
        </message>
        <message>
            <source>In a usual layer, the busiest rank gets %1 times the mean number of tokens. In layer %2, rank %3 gets %4 times.</source>
            <translation>在一般的层中，最忙的 Rank 收到的 token 数是均值的 %1 倍。第 %2 层中，Rank %3 达到 %4 倍。</translation>
        </message>
        <message>
            <source>In counted kernels</source>
            <translation>已统计 Kernel 的耗时</translation>
        </message>
        <message>
            <source>In decode, the step time, since each request waits that long for its next token. Otherwise the step time over its tokens.</source>
            <translation>Decode 阶段为 Step 耗时，因为每个请求要等这么久才得到下一个 Token；其他阶段为 Step 耗时除以 Token 数。</translation>
        </message>
        <message>
            <source>In dispatch</source>
            <translation>Dispatch 耗时</translation>
        </message>
        <message>
            <source>In folder</source>
            <translation>工作目录</translation>
        </message>
        <message>
            <source>In its Container</source>
            <translation>容器内 PID</translation>
        </message>
        <message>
            <source>In seconds</source>
            <translation>单位为秒</translation>
        </message>
        <message>
            <source>In the First</source>
            <translation>第一个图中</translation>
        </message>
        <message>
            <source>In the Second</source>
            <translation>第二个图中</translation>
        </message>
        <message>
            <source>In the bundle for this fault</source>
            <translation>故障包中与此故障相关的内容</translation>
        </message>
        <message>
            <source>In the experts</source>
            <translation>专家耗时</translation>
        </message>
        <message>
            <source>In the last %1 steps alone, %2 was allocated and never freed. Most of it comes from %3.</source>
            <translation>仅在最后 %1 个 Step 中，就有 %2 被分配且从未释放，大部分来自 %3。</translation>
        </message>
        <message>
            <source>In the profile</source>
            <translation>在性能数据中</translation>
        </message>
        <message>
            <source>In the queue</source>
            <translation>排队</translation>
        </message>
        <message>
            <source>In the report · %1</source>
            <translation>已加入报告 · %1</translation>
        </message>
        <message>
            <source>In the task queue</source>
            <translation>在任务队列中</translation>
        </message>
        <message>
            <source>In torch_npu, that is %1.</source>
            <translation>在 torch_npu 中对应 %1。</translation>
        </message>
        <message>
            <source>In use</source>
            <translation>使用中</translation>
        </message>
        <message>
            <source>In your own kernel, pair each set flag with a wait flag, and have every core reach each barrier.</source>
            <translation>在自定义 Kernel 中，确保 set flag 与 wait flag 一一配对，且每个核都能到达每个同步屏障。</translation>
        </message>
        <message>
            <source>In °C</source>
            <translation>单位为 °C</translation>
        </message>
        <message>
            <source>Include domains: %1</source>
            <translation>包含域：%1</translation>
        </message>
        <message>
            <source>Index</source>
            <translation>索引</translation>
        </message>
        <message>
            <source>Index %1 is out of range [%2, %3) in %4, which stopped at its own bounds check.</source>
            <translation>%4 中的索引 %1 超出范围 [%2, %3)，Kernel 因自身的边界检查而停止。</translation>
        </message>
        <message>
            <source>Indices within their axis</source>
            <translation>索引未超出轴的范围</translation>
        </message>
        <message>
            <source>Inf</source>
            <translation>Inf</translation>
        </message>
        <message>
            <source>Inf A</source>
            <translation>Inf A</translation>
        </message>
        <message>
            <source>Inf B</source>
            <translation>Inf B</translation>
        </message>
        <message>
            <source>Infer the zone</source>
            <translation>自动推断时区</translation>
        </message>
        <message>
            <source>Inferred from Time</source>
            <translation>按时间推断</translation>
        </message>
        <message>
            <source>Inferred from time alone</source>
            <translation>仅根据时间推断</translation>
        </message>
        <message>
            <source>Info and above</source>
            <translation>信息及以上</translation>
        </message>
        <message>
            <source>Initialisation failed in the runtime</source>
            <translation>Runtime 初始化失败</translation>
        </message>
        <message>
            <source>Innermost call</source>
            <translation>最内层调用</translation>
        </message>
        <message>
            <source>Input Shapes</source>
            <translation>输入形状</translation>
        </message>
        <message>
            <source>Input tokens</source>
            <translation>输入 token</translation>
        </message>
        <message>
            <source>Inputs finite</source>
            <translation>输入均为有限值</translation>
        </message>
        <message>
            <source>Inputs from</source>
            <translation>输入来自</translation>
        </message>
        <message>
            <source>Inside</source>
            <translation>内部</translation>
        </message>
        <message>
            <source>Inside the range</source>
            <translation>区间之内</translation>
        </message>
        <message>
            <source>Inside the range (%1)</source>
            <translation>区间内（%1）</translation>
        </message>
        <message>
            <source>Inside the range (first %1 of %2)</source>
            <translation>区间内（前 %1 个，共 %2 个）</translation>
        </message>
        <message>
            <source>Inside this running container, through docker exec; '' for none</source>
            <translation>通过 docker exec 在这个正在运行的容器中执行；'' 表示不用容器</translation>
        </message>
        <message>
            <source>Install Python 3.</source>
            <translation>请安装 Python 3。</translation>
        </message>
        <message>
            <source>Install one, or choose your job's Python, in the window or with faultline host.</source>
            <translation>请安装其中之一，或在窗口中或用 faultline host 选择作业的 Python。</translation>
        </message>
        <message>
            <source>Install the CANN toolkit, or choose its folder with faultline host. If the job runs in a container, name that.</source>
            <translation>请安装 CANN toolkit，或用 faultline host 选择它的文件夹。如果作业在容器中运行，请指定该容器。</translation>
        </message>
        <message>
            <source>Install torch %1, or the torch_npu that is built for your torch.</source>
            <translation>请安装 torch %1，或与现有 torch 配套的 torch_npu。</translation>
        </message>
        <message>
            <source>Instances</source>
            <translation>实例</translation>
        </message>
        <message>
            <source>Instruction</source>
            <translation>指令</translation>
        </message>
        <message>
            <source>Instructions</source>
            <translation>指令</translation>
        </message>
        <message>
            <source>Is this chip bad?</source>
            <translation>这颗芯片坏了吗？</translation>
        </message>
        <message>
            <source>Isolated Pages</source>
            <translation>已隔离页数</translation>
        </message>
        <message>
            <source>It adds %1 to each of the requests with the longest time per token.</source>
            <translation>它使单 token 时延最长的请求各增加了 %1。</translation>
        </message>
        <message>
            <source>It answers; its version is unknown.</source>
            <translation>有响应；版本未知。</translation>
        </message>
        <message>
            <source>It arrived late at %1 of %2 collectives, by up to %3.</source>
            <translation>在 %2 次集合通信中晚到 %1 次，最多晚 %3。</translation>
        </message>
        <message>
            <source>It belongs to run %1, and a later run has failed too.</source>
            <translation>它属于第 %1 次运行，之后的运行也失败了。</translation>
        </message>
        <message>
            <source>It came first.</source>
            <translation>它最先发生。</translation>
        </message>
        <message>
            <source>It came out of a collective. Either the sum overflowed, or it began on a rank whose dump is not here.</source>
            <translation>它来自一次集合通信：要么求和时溢出，要么始于某个没有 Dump 的 Rank。</translation>
        </message>
        <message>
            <source>It computes for %1 in a step, against %2.</source>
            <translation>它每个 Step 计算 %1，其他 Stage 为 %2。</translation>
        </message>
        <message>
            <source>It computes in %1, and did in %2.</source>
            <translation>它现在以 %1 计算，原来是 %2。</translation>
        </message>
        <message>
            <source>It counts against chip %1 of %2.</source>
            <translation>它已计入 %2 的芯片 %1。</translation>
        </message>
        <message>
            <source>It does not come back, and ends at %1.</source>
            <translation>之后没有恢复，最终为 %1。</translation>
        </message>
        <message>
            <source>It draws random numbers, which differ between devices: %1.</source>
            <translation>它会生成随机数，而不同设备的随机数不同：%1。</translation>
        </message>
        <message>
            <source>It ended with an exception.</source>
            <translation>测试因异常而结束。</translation>
        </message>
        <message>
            <source>It ended without a result.</source>
            <translation>导入已结束，但没有结果。</translation>
        </message>
        <message>
            <source>It failed %1 with a hardware fault %2, but has passed it since.</source>
            <translation>该芯片于 %2 因硬件故障未通过%1，但此后已通过该测试。</translation>
        </message>
        <message>
            <source>It failed %1 with a hardware fault %2.</source>
            <translation>该芯片于 %2 因硬件故障未通过%1。</translation>
        </message>
        <message>
            <source>It failed, which can be due to the software too.</source>
            <translation>测试失败，但也可能是软件所致。</translation>
        </message>
        <message>
            <source>It falls from %1 to %2, so the gradients overflow whatever their scale.</source>
            <translation>它从 %1 降到 %2，说明无论如何缩放梯度都会溢出。</translation>
        </message>
        <message>
            <source>It had an unexplained fault %1, and has passed a test since.</source>
            <translation>该芯片于 %1 发生过原因不明的故障，此后已通过测试。</translation>
        </message>
        <message>
            <source>It had an unexplained fault %1, and has passed no test since.</source>
            <translation>该芯片于 %1 发生过原因不明的故障，此后尚未通过任何测试。</translation>
        </message>
        <message>
            <source>It has no time. It probably came first, since other failures only wait.</source>
            <translation>它没有时间信息。其他故障只是在等待，所以它很可能最先发生。</translation>
        </message>
        <message>
            <source>It has no value if it is not finite.</source>
            <translation>不是有限值时为空。</translation>
        </message>
        <message>
            <source>It is a one-off: %1 of it lies in step #%2, and is not counted as a gain.</source>
            <translation>这是一次性开销：其中 %1 发生在 Step #%2，不计入收益。</translation>
        </message>
        <message>
            <source>It is a part of the CANN toolkit.</source>
            <translation>它包含在 CANN Toolkit 中。</translation>
        </message>
        <message>
            <source>It is a part of the CANN toolkit; the runtime packages alone lack it.</source>
            <translation>它包含在 CANN Toolkit 中；仅安装运行时软件包则没有。</translation>
        </message>
        <message>
            <source>It is bound by computing (%1)</source>
            <translation>瓶颈在计算（%1）</translation>
        </message>
        <message>
            <source>It is bound by moving data (%1)</source>
            <translation>瓶颈在数据搬运（%1）</translation>
        </message>
        <message>
            <source>It is bound by the scalar unit</source>
            <translation>瓶颈在 Scalar 单元</translation>
        </message>
        <message>
            <source>It is device-bound: %1 of the %2 kernels that it ran meanwhile had been queued on the device.</source>
            <translation>瓶颈在 Device 侧：其间运行的 %2 个 Kernel 中，有 %1 个已在设备上排队。</translation>
        </message>
        <message>
            <source>It is device-bound: in that step it computed for %1 longer than similar ranks.</source>
            <translation>瓶颈在 Device 侧：在该 Step 中，其计算时间比同类 Rank 长 %1。</translation>
        </message>
        <message>
            <source>It is host-bound: in that step its device was idle for %1 longer than the others.</source>
            <translation>属于 Host 下发瓶颈：在该 Step 中，它的 Device 比其他 Rank 多空闲 %1。</translation>
        </message>
        <message>
            <source>It is host-bound: only %1 of the %2 kernels that it ran meanwhile had been queued on the device.</source>
            <translation>属于 Host 下发瓶颈：其间运行的 %2 个 Kernel 中，只有 %1 个已在 Device 上排队。</translation>
        </message>
        <message>
            <source>It is neither in ~/Ascend nor in /usr/local/Ascend.</source>
            <translation>~/Ascend 和 /usr/local/Ascend 中均未找到。</translation>
        </message>
        <message>
            <source>It is no longer in its slot.</source>
            <translation>该芯片已不在原槽位。</translation>
        </message>
        <message>
            <source>It is not there, so no fault bundle can be collected.</source>
            <translation>未找到，因此无法收集故障包。</translation>
        </message>
        <message>
            <source>It is not there, so nothing can be profiled.</source>
            <translation>未找到，因此无法采集性能数据。</translation>
        </message>
        <message>
            <source>It is the first of %1 spikes, of which the highest are listed.</source>
            <translation>这是 %1 次尖刺中的第一次，下面只列出最高的几次。</translation>
        </message>
        <message>
            <source>It led to</source>
            <translation>连带引发</translation>
        </message>
        <message>
            <source>It may stay in service. Test it again soon.</source>
            <translation>可继续使用，请尽快复测。</translation>
        </message>
        <message>
            <source>It passed %1, last %2.</source>
            <translation>已通过 %1，最近一次在 %2。</translation>
        </message>
        <message>
            <source>It ran %1 times, which is too few for a histogram.
Shortest %2, median %3, longest %4.</source>
            <translation>共运行 %1 次，样本太少，不绘制直方图。
最短 %2，中位数 %3，最长 %4。</translation>
        </message>
        <message>
            <source>It ran at %1 MHz, and is rated for %2 MHz.</source>
            <translation>运行频率为 %1 MHz，额定频率为 %2 MHz。</translation>
        </message>
        <message>
            <source>It ran once, for %1.</source>
            <translation>只运行了 1 次，耗时 %1。</translation>
        </message>
        <message>
            <source>It ran out of memory at a request for %1. %2.</source>
            <translation>申请 %1 时内存不足。%2。</translation>
        </message>
        <message>
            <source>It reaches %1 of that roof.</source>
            <translation>已达到该上限的 %1。</translation>
        </message>
        <message>
            <source>It rose from about %1 to a peak of %2 at step %3.</source>
            <translation>它从约 %1 上升，在 Step %3 达到峰值 %2。</translation>
        </message>
        <message>
            <source>It runs %1 times as %2, which takes %3.</source>
            <translation>它以 %2 的形式运行了 %1 次，耗时 %3。</translation>
        </message>
        <message>
            <source>It saw a gradient that jumped or is not finite.</source>
            <translation>它检测到梯度突变或不是有限值。</translation>
        </message>
        <message>
            <source>It should fall, so results are wrong. Try another chip through ASCEND_RT_VISIBLE_DEVICES.</source>
            <translation>loss 本应下降，说明计算结果有误。请通过 ASCEND_RT_VISIBLE_DEVICES 换一个芯片再试。</translation>
        </message>
        <message>
            <source>It shows the natural spread</source>
            <translation>用于衡量自然波动</translation>
        </message>
        <message>
            <source>It started, and no end is recorded: it was interrupted, crashed or still runs.</source>
            <translation>测试已开始，但没有结束记录：可能被中断、已崩溃或仍在运行。</translation>
        </message>
        <message>
            <source>It takes %1, but %2 of the shape %3 does the same number of operations in %4.</source>
            <translation>它耗时 %1，而 Shape 为 %3 的 %2 完成同样的计算量只需 %4。</translation>
        </message>
        <message>
            <source>It uses only %1 of %2 cores</source>
            <translation>只用了 %2 个核中的 %1 个</translation>
        </message>
        <message>
            <source>It was about %1 there, and ends at about %2.</source>
            <translation>当时约为 %1，最终约为 %2。</translation>
        </message>
        <message>
            <source>It was interrupted.</source>
            <translation>测试被中断。</translation>
        </message>
        <message>
            <source>It was interrupted: Faultline stopped waiting for it.</source>
            <translation>测试已中断：Faultline 停止了等待。</translation>
        </message>
        <message>
            <source>It was marked so %1, but has been seen since.</source>
            <translation>已于 %1 标记为已更换，但此后又出现过。</translation>
        </message>
        <message>
            <source>Its %1 is not finite already, so an earlier step has spoilt the weights.</source>
            <translation>它的 %1 已经不是有限值，说明之前的 Step 已破坏了权重。</translation>
        </message>
        <message>
            <source>Its %1 is not finite already. It comes from the data, from a weight, or from a call that was not dumped.</source>
            <translation>它的 %1 已经不是有限值，来源是数据、权重或某个没有 Dump 的调用。</translation>
        </message>
        <message>
            <source>Its RDMA transfers in %1 took %2. Such collectives: %3.</source>
            <translation>其在 %1 中的 RDMA 传输耗时 %2。此类集合通信共 %3 次。</translation>
        </message>
        <message>
            <source>Its exporter needs python3, which is not there.</source>
            <translation>其导出工具需要 python3，但未找到。</translation>
        </message>
        <message>
            <source>Its fault %1 has a note, which `faultline stress history --by fault` shows.</source>
            <translation>它的故障（%1）有一条笔记，可用 `faultline stress history --by fault` 查看。</translation>
        </message>
        <message>
            <source>Its host dispatches more slowly. Look for other load on that host, bind the process to its own cores, and check its data.</source>
            <translation>其主机下发较慢。请排查该主机上的其他负载，将进程绑定到独占的核，并检查其数据。</translation>
        </message>
        <message>
            <source>Its inputs agree, and its output does not: %1.</source>
            <translation>输入一致而输出不一致：%1。</translation>
        </message>
        <message>
            <source>Its inputs are finite, and its %1 is not.</source>
            <translation>输入都是有限值，而 %1 不是。</translation>
        </message>
        <message>
            <source>Its inputs are finite, and its %1 reaches the limit of float16, at which an NPU may clamp an overflow.</source>
            <translation>输入都是有限值，而 %1 达到了 float16 的上限，NPU 可能把溢出截断到该值。</translation>
        </message>
        <message>
            <source>Its kernels were replayed from a graph.</source>
            <translation>其 Kernel 通过图回放执行。</translation>
        </message>
        <message>
            <source>Its largest kernel has the shape %1.</source>
            <translation>其中最大的 Kernel 的 Shape 为 %1。</translation>
        </message>
        <message>
            <source>Its last %1 tests gave no result, which can hide a fault.</source>
            <translation>最近 %1 次测试均无结果，可能掩盖了故障。</translation>
        </message>
        <message>
            <source>Its last wave of blocks leaves cores idle</source>
            <translation>最后一轮 Block 使部分核空闲</translation>
        </message>
        <message>
            <source>Its longest block works for only %1.</source>
            <translation>最长的 Block 只工作了 %1。</translation>
        </message>
        <message>
            <source>Its norm ends at %1, against %2 for the median layer. Such layers: %3. The monitor rounds small values to 0.</source>
            <translation>它的范数最终为 %1，各层的中位数为 %2。这样的层有 %3 个。Monitor 会把很小的值舍入为 0。</translation>
        </message>
        <message>
            <source>Its norm is %1, which is %2 times its median.</source>
            <translation>它的范数为 %1，是其中位数的 %2 倍。</translation>
        </message>
        <message>
            <source>Its norm is not finite.</source>
            <translation>它的范数不是有限值。</translation>
        </message>
        <message>
            <source>Its physical id depends on the model of the chips, which the history does not know for %1. A stress test there tells it, or `faultline stress record --model`.</source>
            <translation>其物理 ID 取决于芯片型号，而历史记录中没有 %1 的芯片型号。可在该主机上执行压力测试来获取，或使用 `faultline stress record --model`。</translation>
        </message>
        <message>
            <source>Its pipes wait for each other</source>
            <translation>各流水线互相等待</translation>
        </message>
        <message>
            <source>Its place among the layers of experts in a step, from 0. Those of the backward pass follow.</source>
            <translation>在一个 Step 的各专家层中的序号，从 0 开始。反向的各层排在后面。</translation>
        </message>
        <message>
            <source>Its place in this kind of parallelism, from 0.</source>
            <translation>在这种并行方式中的序号，从 0 开始。</translation>
        </message>
        <message>
            <source>Its record stays. Later results of its slot belong to a new chip.</source>
            <translation>该芯片的记录会保留。其槽位此后的结果归属新芯片。</translation>
        </message>
        <message>
            <source>Its uncorrectable ECC errors rose from %1 %2 to %3 %4.</source>
            <translation>不可纠正的 ECC 错误数从 %1（%2）增至 %3（%4）。</translation>
        </message>
        <message>
            <source>Job</source>
            <translation>作业</translation>
        </message>
        <message>
            <source>Job stopped</source>
            <translation>作业被停止</translation>
        </message>
        <message>
            <source>Jobs</source>
            <translation>作业</translation>
        </message>
        <message>
            <source>KV cache</source>
            <translation>KV Cache</translation>
        </message>
        <message>
            <source>KV cache in use, in per cent</source>
            <translation>KV Cache 使用率（%）</translation>
        </message>
        <message>
            <source>Keep</source>
            <translation>保留</translation>
        </message>
        <message>
            <source>Keep Capturing</source>
            <translation>继续采集</translation>
        </message>
        <message>
            <source>Keep Testing</source>
            <translation>继续测试</translation>
        </message>
        <message>
            <source>Keep a mark</source>
            <translation>保留标记</translation>
        </message>
        <message>
            <source>Keep blockDim within the number of cores when the kernel synchronizes across them.</source>
            <translation>Kernel 有核间同步时，blockDim 不要超过核数。</translation>
        </message>
        <message>
            <source>Keep everything</source>
            <translation>全部保留</translation>
        </message>
        <message>
            <source>Keep it for the report, with all its tables</source>
            <translation>连同所有表格一起加入报告</translation>
        </message>
        <message>
            <source>Keep jobs off it, and test it for several rounds.</source>
            <translation>不要在该芯片上运行作业，并对其进行多轮测试。</translation>
        </message>
        <message>
            <source>Keep only each process's last seconds, as before a crash</source>
            <translation>只保留各进程最后若干秒的数据，如崩溃前的一段</translation>
        </message>
        <message>
            <source>Keep tensors in one data type and layout.</source>
            <translation>让 Tensor 保持同一种数据类型和格式。</translation>
        </message>
        <message>
            <source>Keep the last</source>
            <translation>仅保留最近</translation>
        </message>
        <message>
            <source>Keep the shapes the same from step to step, so that cached blocks fit.</source>
            <translation>让各 Step 的 Shape 保持一致，以便复用缓存的内存块。</translation>
        </message>
        <message>
            <source>Keep the tensor-parallel group within one host, make it smaller, or fuse its collectives with the matmuls beside them.</source>
            <translation>把张量并行通信域限制在单个节点内、减小其规模，或将其集合通信与相邻的 Matmul 融合。</translation>
        </message>
        <message>
            <source>Kept for %1.</source>
            <translation>已为 %1 保存。</translation>
        </message>
        <message>
            <source>Kernel</source>
            <translation>Kernel</translation>
        </message>
        <message>
            <source>Kernel .json</source>
            <translation>Kernel .json</translation>
        </message>
        <message>
            <source>Kernel .o</source>
            <translation>Kernel .o</translation>
        </message>
        <message>
            <source>Kernel profile</source>
            <translation>算子性能数据</translation>
        </message>
        <message>
            <source>Kernel time by type</source>
            <translation>各类型 Kernel 的耗时</translation>
        </message>
        <message>
            <source>Kernel: one kernel under msprof op</source>
            <translation>Kernel：用 msprof op 采集单个算子</translation>
        </message>
        <message>
            <source>Kernels</source>
            <translation>Kernel</translation>
        </message>
        <message>
            <source>Kernels by class</source>
            <translation>Kernel（按类别）</translation>
        </message>
        <message>
            <source>Kernels by name and shape</source>
            <translation>Kernel（按名称和形状）</translation>
        </message>
        <message>
            <source>Kernels by type</source>
            <translation>Kernel（按类型）</translation>
        </message>
        <message>
            <source>Kernels by type (default), by name and shape, by class or singly; framework operators; their way to the device; modules</source>
            <translation>按类型（默认）、按名称和 Shape、按类别或逐个列出 Kernel；框架算子；算子的下发过程；模块</translation>
        </message>
        <message>
            <source>Kernels convert types and formats</source>
            <translation>存在转换类型和格式的 Kernel</translation>
        </message>
        <message>
            <source>Kernels leave some cores unused</source>
            <translation>Kernel 未用满所有核</translation>
        </message>
        <message>
            <source>Kernels of one shape</source>
            <translation>同一 Shape 的 Kernel</translation>
        </message>
        <message>
            <source>Kernels on the AI CPU</source>
            <translation>AI CPU 上的 Kernel</translation>
        </message>
        <message>
            <source>Kernels run on the AI CPU</source>
            <translation>Kernel 运行在 AI CPU 上</translation>
        </message>
        <message>
            <source>Kernels that are slower than others with the same work</source>
            <translation>比同等计算量更慢的 Kernel</translation>
        </message>
        <message>
            <source>Kernels that use little of every compute pipe</source>
            <translation>各流水线均未跑满的 Kernel</translation>
        </message>
        <message>
            <source>Kernels use little of every compute pipe</source>
            <translation>Kernel 的各条流水线均未跑满</translation>
        </message>
        <message>
            <source>Kernels: %1, mostly %2.</source>
            <translation>共 %1 个 Kernel，主要是 %2。</translation>
        </message>
        <message>
            <source>Key</source>
            <translation>键</translation>
        </message>
        <message>
            <source>Keyboard and Mouse</source>
            <translation>键盘和鼠标</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>快捷键</translation>
        </message>
        <message>
            <source>Kind</source>
            <translation>类别</translation>
        </message>
        <message>
            <source>L0A scale buffer overrun by its name; the runtime text calls it a read/write clash</source>
            <translation>从名称看是 L0A scale 缓冲区越界，但运行时文本称其为读写冲突</translation>
        </message>
        <message>
            <source>L0B scale buffer overrun by its name; the runtime text calls it a read/write clash</source>
            <translation>从名称看是 L0B scale 缓冲区越界，但运行时文本称其为读写冲突</translation>
        </message>
        <message>
            <source>L2 cache</source>
            <translation>L2 缓存</translation>
        </message>
        <message>
            <source>L2 hit rate</source>
            <translation>L2 命中率</translation>
        </message>
        <message>
            <source>Label</source>
            <translation>标签</translation>
        </message>
        <message>
            <source>Lane</source>
            <translation>泳道</translation>
        </message>
        <message>
            <source>Lanes</source>
            <translation>泳道</translation>
        </message>
        <message>
            <source>Language of the Desk&amp;top</source>
            <translation>跟随系统语言(&amp;T)</translation>
        </message>
        <message>
            <source>Large Packet Ratio</source>
            <translation>大包占比</translation>
        </message>
        <message>
            <source>Largest</source>
            <translation>最大</translation>
        </message>
        <message>
            <source>Largest block</source>
            <translation>最大块</translation>
        </message>
        <message>
            <source>Largest error: %1</source>
            <translation>最大误差：%1</translation>
        </message>
        <message>
            <source>Largest free block</source>
            <translation>最大空闲块</translation>
        </message>
        <message>
            <source>Last Node</source>
            <translation>结束节点</translation>
        </message>
        <message>
            <source>Last Run</source>
            <translation>最近测试</translation>
        </message>
        <message>
            <source>Last Verdict</source>
            <translation>最近结论</translation>
        </message>
        <message>
            <source>Last axis</source>
            <translation>最后一轴</translation>
        </message>
        <message>
            <source>Last result: %1 ago</source>
            <translation>最近结果：%1前</translation>
        </message>
        <message>
            <source>Last seen</source>
            <translation>最后出现</translation>
        </message>
        <message>
            <source>Last step</source>
            <translation>最后一个 Step</translation>
        </message>
        <message>
            <source>Last value</source>
            <translation>最后的值</translation>
        </message>
        <message>
            <source>Later results of its slot then belong to a new chip</source>
            <translation>其槽位此后的结果将计入新芯片</translation>
        </message>
        <message>
            <source>Later, the job failed. %1</source>
            <translation>后来作业失败了。%1</translation>
        </message>
        <message>
            <source>Latest test: %1, %2</source>
            <translation>最近测试：%1，%2</translation>
        </message>
        <message>
            <source>Launch</source>
            <translation>下发</translation>
        </message>
        <message>
            <source>Launch fewer and larger kernels: fused operators, larger batches or graph mode.</source>
            <translation>减少 Kernel 数量并增大单个 Kernel：使用融合算子、更大的 Batch 或图模式。</translation>
        </message>
        <message>
            <source>Launch: run a job under msprof</source>
            <translation>启动：在 msprof 下运行作业</translation>
        </message>
        <message>
            <source>Launched by</source>
            <translation>下发来源</translation>
        </message>
        <message>
            <source>Launches</source>
            <translation>运行次数</translation>
        </message>
        <message>
            <source>Layer</source>
            <translation>层级</translation>
        </message>
        <message>
            <source>Layer %1, rank %2, slot %3: %4 tokens</source>
            <translation>第 %1 层，Rank %2，槽位 %3：%4 个 token</translation>
        </message>
        <message>
            <source>Layers</source>
            <translation>层</translation>
        </message>
        <message>
            <source>Laying out the pages</source>
            <translation>正在排版</translation>
        </message>
        <message>
            <source>Learn why the numbers are wrong</source>
            <translation>查明精度问题的原因</translation>
        </message>
        <message>
            <source>Learning rate</source>
            <translation>学习率</translation>
        </message>
        <message>
            <source>Leave out the attributes whose name matches</source>
            <translation>忽略名称匹配的属性</translation>
        </message>
        <message>
            <source>Leave out these findings; findings prints their keys in brackets</source>
            <translation>不写入这些问题；findings 命令会在方括号中给出它们的键</translation>
        </message>
        <message>
            <source>Leave the raw data there</source>
            <translation>将原始数据保留在原处</translation>
        </message>
        <message>
            <source>Left out: %1</source>
            <translation>已略过：%1</translation>
        </message>
        <message>
            <source>Let NaN agree with NaN</source>
            <translation>将 NaN 与 NaN 视为一致</translation>
        </message>
        <message>
            <source>Let loading, computing and storing overlap: give each queue two buffers, remove needless barriers, and use larger tiles.</source>
            <translation>让搬入、计算和搬出重叠：为每个队列开启双缓冲，去掉多余的同步，并使用更大的分块。</translation>
        </message>
        <message>
            <source>Let tensors of different types pass if their values agree</source>
            <translation>张量类型不同但数值一致时也算通过</translation>
        </message>
        <message>
            <source>Level</source>
            <translation>级别</translation>
        </message>
        <message>
            <source>Line</source>
            <translation>行号</translation>
        </message>
        <message>
            <source>Lines</source>
            <translation>行数</translation>
        </message>
        <message>
            <source>Lines: %1</source>
            <translation>行数：%1</translation>
        </message>
        <message>
            <source>Link</source>
            <translation>关联</translation>
        </message>
        <message>
            <source>Link error</source>
            <translation>链路错误</translation>
        </message>
        <message>
            <source>Linked</source>
            <translation>关联</translation>
        </message>
        <message>
            <source>Linked slices (%1)</source>
            <translation>关联事件（%1）</translation>
        </message>
        <message>
            <source>Linked slices (first %1)</source>
            <translation>关联事件（前 %1 个）</translation>
        </message>
        <message>
            <source>Links</source>
            <translation>链路</translation>
        </message>
        <message>
            <source>Links between ranks</source>
            <translation>Rank 间的链路</translation>
        </message>
        <message>
            <source>Links between the chips</source>
            <translation>芯片间链路</translation>
        </message>
        <message>
            <source>Links, by place in the busiest group</source>
            <translation>链路（按最繁忙通信域内的序号）</translation>
        </message>
        <message>
            <source>Links, by place in the group</source>
            <translation>链路（按通信域内的序号）</translation>
        </message>
        <message>
            <source>List Again</source>
            <translation>刷新列表</translation>
        </message>
        <message>
            <source>List and choose the container, CANN and Python of a host</source>
            <translation>列出并选择主机的容器、CANN 和 Python</translation>
        </message>
        <message>
            <source>List or export the tensors of an exception dump or .npy file</source>
            <translation>列出或导出异常 Dump 或 .npy 文件中的张量</translation>
        </message>
        <message>
            <source>List runs, chips or faults</source>
            <translation>列出测试记录、芯片或故障</translation>
        </message>
        <message>
            <source>List sources, ranks, counts and the import report</source>
            <translation>列出数据源、Rank、各项计数和导入报告</translation>
        </message>
        <message>
            <source>List the chips of this machine or a host, with their health and load</source>
            <translation>列出本机或某台主机的芯片及其健康状态和负载</translation>
        </message>
        <message>
            <source>List the keys and gestures (?)</source>
            <translation>列出快捷键和鼠标操作（?）</translation>
        </message>
        <message>
            <source>List the mistakes in one</source>
            <translation>列出 Rank Table 中的错误</translation>
        </message>
        <message>
            <source>List the operators, launches and kernels inside one range instead</source>
            <translation>改为列出某个区间内的算子、下发和 Kernel</translation>
        </message>
        <message>
            <source>List the signatures of failures in logs, and check your own</source>
            <translation>列出日志中的故障特征，并检查自定义特征</translation>
        </message>
        <message>
            <source>List the tables of this case with their columns</source>
            <translation>列出此工程的表及其列</translation>
        </message>
        <message>
            <source>List these controls</source>
            <translation>列出这些操作</translation>
        </message>
        <message>
            <source>Listing its slices</source>
            <translation>正在列出其事件</translation>
        </message>
        <message>
            <source>Listing its slices…</source>
            <translation>正在列出其事件…</translation>
        </message>
        <message>
            <source>Listing the hits</source>
            <translation>正在列出匹配项</translation>
        </message>
        <message>
            <source>Live timeline</source>
            <translation>实时时间线</translation>
        </message>
        <message>
            <source>Live: watch a job as it runs</source>
            <translation>实时：观察作业的运行</translation>
        </message>
        <message>
            <source>Load less from global memory: use larger tiles, keep reused data on the chip, and align each copy to 512 bytes.</source>
            <translation>减少从全局内存的搬入：使用更大的分块，把复用的数据留在片上，并让每次搬运按 512 字节对齐。</translation>
        </message>
        <message>
            <source>Load the next batch in the background, with more workers.</source>
            <translation>增加 worker 数，在后台加载下一个 Batch。</translation>
        </message>
        <message>
            <source>Loading</source>
            <translation>加载中</translation>
        </message>
        <message>
            <source>Loading…</source>
            <translation>正在加载…</translation>
        </message>
        <message>
            <source>Locking the process for a snapshot timed out</source>
            <translation>为快照锁定进程超时</translation>
        </message>
        <message>
            <source>Log In</source>
            <translation>登录</translation>
        </message>
        <message>
            <source>Log in to %1</source>
            <translation>登录 %1</translation>
        </message>
        <message>
            <source>Log line %1:%2</source>
            <translation>日志行 %1:%2</translation>
        </message>
        <message>
            <source>Logical</source>
            <translation>逻辑 ID</translation>
        </message>
        <message>
            <source>Logs</source>
            <translation>日志</translation>
        </message>
        <message>
            <source>Logs and evidence in the case</source>
            <translation>工程中的日志和证据</translation>
        </message>
        <message>
            <source>Long gaps without calls on the host</source>
            <translation>Host 长时间没有调用</translation>
        </message>
        <message>
            <source>Long prompts make the slowest requests slow</source>
            <translation>最慢的请求慢在提示词过长</translation>
        </message>
        <message>
            <source>Longest instances of %1</source>
            <translation>%1 耗时最长的实例</translation>
        </message>
        <message>
            <source>Look at the batch of that step, and clip the gradients.</source>
            <translation>检查该 Step 的数据，并裁剪梯度。</translation>
        </message>
        <message>
            <source>Look at the batch of that step. One in which every label is masked divides by 0.</source>
            <translation>检查该 Step 的数据。如果所有标签都被掩掉，就会除以 0。</translation>
        </message>
        <message>
            <source>Look at the size of its inputs, and compute it in float32 or in a stable form.</source>
            <translation>检查其输入的量级，并改用 float32 或数值稳定的写法计算。</translation>
        </message>
        <message>
            <source>Look first at</source>
            <translation>优先排查</translation>
        </message>
        <message>
            <source>Look for a row that is masked as a whole, or for the logarithm of 0 in a call before it.</source>
            <translation>检查是否有整行都被掩掉，或之前的调用是否对 0 取了对数。</translation>
        </message>
        <message>
            <source>Look for an earlier kernel that writes out of bounds: this one is probably its victim.</source>
            <translation>查找更早运行且越界写入的 Kernel：当前 Kernel 很可能只是受到牵连。</translation>
        </message>
        <message>
            <source>Look for extreme values in the operator's inputs, and scale them or accumulate in float32.</source>
            <translation>检查算子输入中是否有极端值，对其缩放或改用 float32 累加。</translation>
        </message>
        <message>
            <source>Look for its slow links in the matrix of the Communication page.</source>
            <translation>在“通信”页面的矩阵中查找它的慢链路。</translation>
        </message>
        <message>
            <source>Look for jobs that can be attached to</source>
            <translation>查找可附加的作业</translation>
        </message>
        <message>
            <source>Look for other processes with npu-smi info. If there are none, lower HCCL_BUFFSIZE: each process group takes twice that size.</source>
            <translation>用 npu-smi info 查找其他进程。如果没有，请调低 HCCL_BUFFSIZE：每个通信域占用其两倍大小。</translation>
        </message>
        <message>
            <source>Look for other traffic on the network at these moments, and for errors and pause frames on the ports.</source>
            <translation>排查这些时刻网络上是否有其他流量，以及端口上是否有错误和 Pause 帧。</translation>
        </message>
        <message>
            <source>Look for set_per_process_memory_fraction in the program, and for a memory quota of its container.</source>
            <translation>检查程序中是否调用了 set_per_process_memory_fraction，以及容器是否有内存配额。</translation>
        </message>
        <message>
            <source>Look for the cause in dmesg. A container needs --device /dev/davinciN.</source>
            <translation>请在 dmesg 中查找原因。容器需要 --device /dev/davinciN。</translation>
        </message>
        <message>
            <source>Look for the first error in the output and the plog of each rank. These lines only follow from it.</source>
            <translation>请在每个 Rank 的输出和 plog 中查找第一条错误。这些行只是它的后果。</translation>
        </message>
        <message>
            <source>Look for the kernel or the job that failed at that time. Reset the chip only if later jobs fail too.</source>
            <translation>请查找当时失败的 Kernel 或作业。只有后续作业也失败时才复位芯片。</translation>
        </message>
        <message>
            <source>Look for token ids past the vocabulary, a placeholder of -1, or stale values in a padded or reused index buffer.</source>
            <translation>检查是否有超出词表的 token ID、占位值 -1，或经填充、复用的索引缓冲区中的残留值。</translation>
        </message>
        <message>
            <source>Look in the scheduler's log for a time limit, a preemption or a cancel, and check whether the terminal was closed.</source>
            <translation>请在调度器日志中查找时间限制、抢占或取消，并确认终端是否被关闭。</translation>
        </message>
        <message>
            <source>Looking at %1</source>
            <translation>正在检查 %1</translation>
        </message>
        <message>
            <source>Looking for the longest kernels</source>
            <translation>正在查找耗时最长的 Kernel</translation>
        </message>
        <message>
            <source>Looking through %1</source>
            <translation>正在扫描 %1</translation>
        </message>
        <message>
            <source>Looking through %1:%2</source>
            <translation>正在浏览 %1:%2</translation>
        </message>
        <message>
            <source>Looking…</source>
            <translation>正在查找…</translation>
        </message>
        <message>
            <source>Loss</source>
            <translation>Loss</translation>
        </message>
        <message>
            <source>Loss scale</source>
            <translation>Loss Scale</translation>
        </message>
        <message>
            <source>Loss, gradient norm and the other series of a training, by step</source>
            <translation>按 Step 列出训练的 Loss、梯度范数和其他序列</translation>
        </message>
        <message>
            <source>Lower the batch size or the sequence length, or shard or recompute more.</source>
            <translation>减小 batch size 或序列长度，或者增加切分、重计算。</translation>
        </message>
        <message>
            <source>Lowest frequency</source>
            <translation>最低频率</translation>
        </message>
        <message>
            <source>MHz</source>
            <translation>MHz</translation>
        </message>
        <message>
            <source>MSPTI cannot load a library of the driver. Add /usr/local/Ascend/driver to the job's container, or install the driver.</source>
            <translation>MSPTI 无法加载驱动的某个库。请把 /usr/local/Ascend/driver 挂载到作业的容器中，或安装驱动。</translation>
        </message>
        <message>
            <source>MSPTI finds no driver or no device.</source>
            <translation>MSPTI 找不到驱动或设备。</translation>
        </message>
        <message>
            <source>MSPTI refused to %1, with result %2.</source>
            <translation>MSPTI 拒绝执行 %1，返回值为 %2。</translation>
        </message>
        <message>
            <source>MSPTI says that it is not preloaded; the job may change LD_PRELOAD.</source>
            <translation>MSPTI 报告自身未被预加载；作业可能修改了 LD_PRELOAD。</translation>
        </message>
        <message>
            <source>MSTX</source>
            <translation>MSTX</translation>
        </message>
        <message>
            <source>MSTX only</source>
            <translation>仅 MSTX</translation>
        </message>
        <message>
            <source>MSTX range</source>
            <translation>MSTX 区间</translation>
        </message>
        <message>
            <source>MSTX ranges</source>
            <translation>MSTX 区间</translation>
        </message>
        <message>
            <source>MSTX ranges left out, since their start is not in the recording: %1.</source>
            <translation>有 %1 个 MSTX 区间的起点不在记录中，已略去。</translation>
        </message>
        <message>
            <source>MSTX ranges that never closed, and are shown up to the last record: %1.</source>
            <translation>有 %1 个 MSTX 区间始终未结束，显示至最后一条记录为止。</translation>
        </message>
        <message>
            <source>MSTX ranges: mstx=True</source>
            <translation>MSTX 区间：mstx=True</translation>
        </message>
        <message>
            <source>Made up by faultline demo. Nothing here was measured on an NPU.</source>
            <translation>由 faultline demo 生成，均非 NPU 上的实测数据。</translation>
        </message>
        <message>
            <source>Make</source>
            <translation>生成</translation>
        </message>
        <message>
            <source>Make a table from the hosts' /etc/hccn.conf, or open or paste one to check it.</source>
            <translation>根据各主机的 /etc/hccn.conf 生成 Rank Table，或打开、粘贴一份进行检查。</translation>
        </message>
        <message>
            <source>Make all ranks call their groups in the same order.</source>
            <translation>请让所有 Rank 按相同顺序调用各通信组。</translation>
        </message>
        <message>
            <source>Make or check an HCCL rank table</source>
            <translation>生成或检查 HCCL Rank Table</translation>
        </message>
        <message>
            <source>Make room, or give captures a staging folder on a larger disk. Exporting takes up to 20 times the raw data.</source>
            <translation>请清理空间，或在更大的磁盘上为采集指定暂存文件夹。导出所需空间最多可达原始数据的 20 倍。</translation>
        </message>
        <message>
            <source>Make the kernels of this stage faster, or move layers from stage %1 to stage %2. Moving them wins less, since it makes the other stage slower.</source>
            <translation>加快该 Stage 的 Kernel，或把部分层从 Stage %1 移到 Stage %2。移动层会拖慢另一个 Stage，因此收益较小。</translation>
        </message>
        <message>
            <source>Many collectives move little data</source>
            <translation>大量集合通信的数据量过小</translation>
        </message>
        <message>
            <source>Mark %1</source>
            <translation>标记 %1</translation>
        </message>
        <message>
            <source>Mark a chip as replaced</source>
            <translation>将芯片标记为已更换</translation>
        </message>
        <message>
            <source>Mark as Replaced…</source>
            <translation>标记为已更换…</translation>
        </message>
        <message>
            <source>Mark as replaced</source>
            <translation>标记为已更换</translation>
        </message>
        <message>
            <source>Markdown (*.md)</source>
            <translation>Markdown (*.md)</translation>
        </message>
        <message>
            <source>Marks</source>
            <translation>标记</translation>
        </message>
        <message>
            <source>Marks and notes</source>
            <translation>标记和笔记</translation>
        </message>
        <message>
            <source>Marks, faults, errors</source>
            <translation>标记、故障、错误</translation>
        </message>
        <message>
            <source>Match the letter case</source>
            <translation>区分大小写</translation>
        </message>
        <message>
            <source>Match whole words only</source>
            <translation>全词匹配</translation>
        </message>
        <message>
            <source>Matched Collectives</source>
            <translation>匹配的集合通信</translation>
        </message>
        <message>
            <source>Matching the collectives</source>
            <translation>正在匹配集合通信</translation>
        </message>
        <message>
            <source>Matmul</source>
            <translation>Matmul</translation>
        </message>
        <message>
            <source>Matmul and communication competing</source>
            <translation>Matmul 与通信争抢带宽</translation>
        </message>
        <message>
            <source>Matmul with Communication</source>
            <translation>Matmul 通算融合</translation>
        </message>
        <message>
            <source>Matrix: GB/s</source>
            <translation>矩阵：GB/s</translation>
        </message>
        <message>
            <source>Matrix: size</source>
            <translation>矩阵：数据量</translation>
        </message>
        <message>
            <source>Matrix: time</source>
            <translation>矩阵：耗时</translation>
        </message>
        <message>
            <source>Matrix: transport</source>
            <translation>矩阵：传输方式</translation>
        </message>
        <message>
            <source>Max</source>
            <translation>最大值</translation>
        </message>
        <message>
            <source>Max Error</source>
            <translation>最大误差</translation>
        </message>
        <message>
            <source>Mean</source>
            <translation>均值</translation>
        </message>
        <message>
            <source>Mean A</source>
            <translation>均值 A</translation>
        </message>
        <message>
            <source>Mean B</source>
            <translation>均值 B</translation>
        </message>
        <message>
            <source>Mean Error</source>
            <translation>平均误差</translation>
        </message>
        <message>
            <source>Mean: no more than between the two baselines</source>
            <translation>均值：不超过两次基线之间的误差</translation>
        </message>
        <message>
            <source>Mean: under 0.01 or under 1%</source>
            <translation>均值：小于 0.01 或小于 1%</translation>
        </message>
        <message>
            <source>Meaning</source>
            <translation>含义</translation>
        </message>
        <message>
            <source>Meanwhile the KV cache was nearly full for %1 of the time.</source>
            <translation>其间有 %1 的时间 KV Cache 接近占满。</translation>
        </message>
        <message>
            <source>Meanwhile the batches stayed at their largest size, %1.</source>
            <translation>其间 Batch 一直处于最大值 %1。</translation>
        </message>
        <message>
            <source>Meanwhile the prefill of other requests took %1 of the time.</source>
            <translation>其间其他请求的 Prefill 占了 %1 的时间。</translation>
        </message>
        <message>
            <source>Measured</source>
            <translation>实测</translation>
        </message>
        <message>
            <source>Median</source>
            <translation>中位数</translation>
        </message>
        <message>
            <source>Memory</source>
            <translation>内存</translation>
        </message>
        <message>
            <source>Memory (MB)</source>
            <translation>内存 (MB)</translation>
        </message>
        <message>
            <source>Memory blocks</source>
            <translation>内存块</translation>
        </message>
        <message>
            <source>Memory could not be allocated</source>
            <translation>内存申请失败</translation>
        </message>
        <message>
            <source>Memory could not be bound to a NUMA node</source>
            <translation>内存绑定 NUMA 节点失败</translation>
        </message>
        <message>
            <source>Memory could not be freed</source>
            <translation>内存释放失败</translation>
        </message>
        <message>
            <source>Memory grows by %1 in every step</source>
            <translation>内存每个 Step 增长 %1</translation>
        </message>
        <message>
            <source>Memory over the events, by module</source>
            <translation>内存随事件的变化（按模块）</translation>
        </message>
        <message>
            <source>Memory path</source>
            <translation>内存通路</translation>
        </message>
        <message>
            <source>Memory paths</source>
            <translation>内存通路</translation>
        </message>
        <message>
            <source>Memory paths of one core, in GB/s and as a share of the peak</source>
            <translation>单个核的内存通路（GB/s 及占峰值的比例）</translation>
        </message>
        <message>
            <source>Memory snapshot</source>
            <translation>内存快照</translation>
        </message>
        <message>
            <source>Memory, without stress</source>
            <translation>内存，不加压</translation>
        </message>
        <message>
            <source>Memory; 1 to 3 hours, and it may reset the chip</source>
            <translation>内存；1 到 3 小时，可能复位芯片</translation>
        </message>
        <message>
            <source>Memory; 10 minutes by default</source>
            <translation>内存；默认 10 分钟</translation>
        </message>
        <message>
            <source>Merge or separate the streams</source>
            <translation>合并或拆分 Stream</translation>
        </message>
        <message>
            <source>Message</source>
            <translation>消息</translation>
        </message>
        <message>
            <source>Metrics</source>
            <translation>指标</translation>
        </message>
        <message>
            <source>Micro-batch</source>
            <translation>Micro-batch</translation>
        </message>
        <message>
            <source>Min</source>
            <translation>最小值</translation>
        </message>
        <message>
            <source>MindCluster's global table</source>
            <translation>MindCluster 全局表</translation>
        </message>
        <message>
            <source>MindSpore %1.</source>
            <translation>MindSpore %1。</translation>
        </message>
        <message>
            <source>Minimap and steps</source>
            <translation>缩略图和 Step</translation>
        </message>
        <message>
            <source>Mismatches</source>
            <translation>不一致数</translation>
        </message>
        <message>
            <source>Mistake</source>
            <translation>错误</translation>
        </message>
        <message>
            <source>Mode</source>
            <translation>模式</translation>
        </message>
        <message>
            <source>Model</source>
            <translation>型号</translation>
        </message>
        <message>
            <source>Model FLOPs utilization: the operations per second, as a share of the chip's peak. Recomputed operations count too.</source>
            <translation>模型算力利用率：每秒计算量占芯片峰值的比例。重计算也计算在内。</translation>
        </message>
        <message>
            <source>Model Name</source>
            <translation>模型名称</translation>
        </message>
        <message>
            <source>Module</source>
            <translation>模块</translation>
        </message>
        <message>
            <source>Modules</source>
            <translation>模块</translation>
        </message>
        <message>
            <source>Moment at %1</source>
            <translation>时刻 %1</translation>
        </message>
        <message>
            <source>More than %1 processes have made records, which is the limit.</source>
            <translation>产生记录的进程数超过了 %1 个的上限。</translation>
        </message>
        <message>
            <source>Most of it is activations. Lower the micro-batch size or the sequence length, or turn on recomputation (gradient checkpointing).</source>
            <translation>大部分是激活值。请减小 micro batch 或序列长度，或开启重计算（gradient checkpointing）。</translation>
        </message>
        <message>
            <source>Most of it is weights and the optimizer's state. Shard them with FSDP, ZeRO or more tensor parallelism; a smaller batch will not help much.</source>
            <translation>大部分是权重和优化器状态。请用 FSDP、ZeRO 或更大的张量并行来切分；减小 batch 作用不大。</translation>
        </message>
        <message>
            <source>Mount /usr/local/Ascend/driver and npu-smi into the container.</source>
            <translation>请将 /usr/local/Ascend/driver 和 npu-smi 挂载到容器中。</translation>
        </message>
        <message>
            <source>Move</source>
            <translation>移动</translation>
        </message>
        <message>
            <source>Move down</source>
            <translation>下移</translation>
        </message>
        <message>
            <source>Move every tensor of this operator to the device on which it runs; a CPU tensor or another device's has such an address.</source>
            <translation>把此算子的所有张量移到它运行的设备上；这类地址通常来自 CPU 张量或其他设备的张量。</translation>
        </message>
        <message>
            <source>Move less from L1 to L0: choose larger base blocks, and keep one operand in L0.</source>
            <translation>减少从 L1 到 L0 的搬运：选择更大的基本块，并让一个操作数常驻 L0。</translation>
        </message>
        <message>
            <source>Move the host's own work out of the step, or overlap it with the device's. If you recorded stacks, confirm this without them, since they slow the host.</source>
            <translation>把 Host 自身的工作移出 Step，或让它与 Device 的工作重叠。如果采集了调用栈，请在不采集时再确认一次，因为它会拖慢 Host。</translation>
        </message>
        <message>
            <source>Move the job off this chip, and test the chip again.</source>
            <translation>请将作业迁离该芯片，并重新测试该芯片。</translation>
        </message>
        <message>
            <source>Move the panel to the side or to the bottom</source>
            <translation>将面板移到侧边或底部</translation>
        </message>
        <message>
            <source>Move the selection's lane down</source>
            <translation>下移选中内容所在的泳道</translation>
        </message>
        <message>
            <source>Move the selection's lane up</source>
            <translation>上移选中内容所在的泳道</translation>
        </message>
        <message>
            <source>Move up</source>
            <translation>上移</translation>
        </message>
        <message>
            <source>Moves data</source>
            <translation>搬运数据</translation>
        </message>
        <message>
            <source>Moving the KV cache to the decoding node is slow</source>
            <translation>向 Decode 节点传输 KV Cache 很慢</translation>
        </message>
        <message>
            <source>Much more is reserved than is ever used</source>
            <translation>预留的内存远多于实际用到的</translation>
        </message>
        <message>
            <source>Multi-bit ECC error in HBM</source>
            <translation>HBM 出现多比特 ECC 错误</translation>
        </message>
        <message>
            <source>My Code</source>
            <translation>我的代码</translation>
        </message>
        <message>
            <source>My chips</source>
            <translation>我的芯片</translation>
        </message>
        <message>
            <source>NaN</source>
            <translation>NaN</translation>
        </message>
        <message>
            <source>NaN A</source>
            <translation>NaN A</translation>
        </message>
        <message>
            <source>NaN B</source>
            <translation>NaN B</translation>
        </message>
        <message>
            <source>NaN began in %1</source>
            <translation>NaN 始于 %1</translation>
        </message>
        <message>
            <source>NaN began on %1</source>
            <translation>NaN 始于 %1</translation>
        </message>
        <message>
            <source>NaN began on Rank %1, in %2</source>
            <translation>NaN 始于 Rank %1：%2</translation>
        </message>
        <message>
            <source>NaN equals NaN</source>
            <translation>NaN 视为相等</translation>
        </message>
        <message>
            <source>NaN only where the other run has it</source>
            <translation>仅在另一次运行也为 NaN 处出现 NaN</translation>
        </message>
        <message>
            <source>NaN or infinity</source>
            <translation>NaN 或无穷大</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>名称</translation>
        </message>
        <message>
            <source>Name a host. NPUs run under Linux, so this machine has none.</source>
            <translation>请指定主机。NPU 只在 Linux 下运行，本机没有 NPU。</translation>
        </message>
        <message>
            <source>Name at least one file or folder.</source>
            <translation>请至少指定一个文件或文件夹。</translation>
        </message>
        <message>
            <source>Name of the run</source>
            <translation>运行名称</translation>
        </message>
        <message>
            <source>Name the base: an earlier profile, or a GPU trace of the same model.</source>
            <translation>请指定基线：较早的性能数据，或同一模型的 GPU 跟踪。</translation>
        </message>
        <message>
            <source>Name the chip with --host and --device, or with --chip.</source>
            <translation>请用 --host 和 --device，或用 --chip 指定芯片。</translation>
        </message>
        <message>
            <source>Name the domains to keep or those to leave out, not both.</source>
            <translation>要保留的域和要排除的域只能指定其一。</translation>
        </message>
        <message>
            <source>Name the host</source>
            <translation>指定主机</translation>
        </message>
        <message>
            <source>Name the host…</source>
            <translation>指定主机…</translation>
        </message>
        <message>
            <source>Name the logs or the TensorBoard folders of two trainings. Their points are paired by step.</source>
            <translation>请指定两次训练的日志或 TensorBoard 文件夹。数据点按 Step 配对。</translation>
        </message>
        <message>
            <source>Name two .npy files, dumps, or folders of them. Elements agree if |A − B| ≤ ATOL + RTOL × |B|.</source>
            <translation>请指定两个 .npy 文件、Dump 或它们所在的文件夹。满足 |A − B| ≤ ATOL + RTOL × |B| 的元素视为一致。</translation>
        </message>
        <message>
            <source>Name two GE graph dumps. A job writes them with DUMP_GE_GRAPH=2.</source>
            <translation>请指定两个 GE 图 Dump。设置 DUMP_GE_GRAPH=2 后，作业会生成这些文件。</translation>
        </message>
        <message>
            <source>Name what msprobe has dumped in a good run and in the bad one. Faultline names the first call that differs, and why.</source>
            <translation>请指定正常运行和异常运行的 msprobe Dump。Faultline 会指出第一个不一致的调用及其原因。</translation>
        </message>
        <message>
            <source>Name what msprof op has written for two builds. Faultline shows which pipes have gained or lost time.</source>
            <translation>请指定 msprof op 为两个版本写出的数据。Faultline 会显示哪些流水线的耗时有增减。</translation>
        </message>
        <message>
            <source>Names</source>
            <translation>名称</translation>
        </message>
        <message>
            <source>Nearer peak</source>
            <translation>先达到的峰值</translation>
        </message>
        <message>
            <source>Needs</source>
            <translation>需要</translation>
        </message>
        <message>
            <source>Neither torch_npu nor MindSpore is installed for %1.</source>
            <translation>%1 既未安装 torch_npu，也未安装 MindSpore。</translation>
        </message>
        <message>
            <source>New</source>
            <translation>新运行</translation>
        </message>
        <message>
            <source>New Avg</source>
            <translation>新运行平均值</translation>
        </message>
        <message>
            <source>New Count</source>
            <translation>新运行次数</translation>
        </message>
        <message>
            <source>New Max</source>
            <translation>新运行最大值</translation>
        </message>
        <message>
            <source>New Min</source>
            <translation>新运行最小值</translation>
        </message>
        <message>
            <source>New in a test</source>
            <translation>测试中新增</translation>
        </message>
        <message>
            <source>New…</source>
            <translation>新建…</translation>
        </message>
        <message>
            <source>Next hit</source>
            <translation>下一个匹配项</translation>
        </message>
        <message>
            <source>Next hit (Enter)</source>
            <translation>下一个匹配项（Enter）</translation>
        </message>
        <message>
            <source>Next slice in the row</source>
            <translation>本行的下一个事件</translation>
        </message>
        <message>
            <source>Next step</source>
            <translation>下一步</translation>
        </message>
        <message>
            <source>Next steps</source>
            <translation>后续步骤</translation>
        </message>
        <message>
            <source>No MSTX ranges</source>
            <translation>没有 MSTX 区间</translation>
        </message>
        <message>
            <source>No NPUs here</source>
            <translation>此处没有 NPU</translation>
        </message>
        <message>
            <source>No Python process on %1 has a rank in its environment or has loaded CANN. Name the job's container, or give the process ids.</source>
            <translation>%1 上没有环境变量中带有 Rank 或已加载 CANN 的 Python 进程。请指定作业的容器，或给出进程号。</translation>
        </message>
        <message>
            <source>No Python stack</source>
            <translation>无 Python 调用栈</translation>
        </message>
        <message>
            <source>No Python stacks are recorded. Profile with with_stack=True, and open the trace or database.</source>
            <translation>没有记录 Python 调用栈。请用 with_stack=True 采集，并打开 Trace 或数据库。</translation>
        </message>
        <message>
            <source>No atomic-add overflow</source>
            <translation>无原子加溢出</translation>
        </message>
        <message>
            <source>No batch is recorded for a request named %1.</source>
            <translation>没有记录名为 %1 的请求的 Batch。</translation>
        </message>
        <message>
            <source>No call stands out: small errors add up, and here %1.</source>
            <translation>没有哪个调用特别突出：小误差逐步累积，到这里%1。</translation>
        </message>
        <message>
            <source>No case is open</source>
            <translation>尚未打开工程</translation>
        </message>
        <message>
            <source>No cause has the key %1. This case has: %2.</source>
            <translation>没有键为 %1 的原因。此工程中有：%2。</translation>
        </message>
        <message>
            <source>No cause was found that makes some of the %1 requests much slower than the others.</source>
            <translation>在 %1 个请求中，未发现使部分请求明显更慢的原因。</translation>
        </message>
        <message>
            <source>No check could run: the case holds no profile that they can use.</source>
            <translation>无法执行任何检查：工程中没有可用的性能数据。</translation>
        </message>
        <message>
            <source>No check found anything that slows the job.</source>
            <translation>各项检查均未发现拖慢作业的问题。</translation>
        </message>
        <message>
            <source>No chip has a history yet</source>
            <translation>还没有任何芯片的历史记录</translation>
        </message>
        <message>
            <source>No collectives are recorded. For a distributed job, profile with ProfilerActivity.NPU at Level1.</source>
            <translation>未记录集合通信。对于分布式作业，请用 ProfilerActivity.NPU 以 Level1 采集。</translation>
        </message>
        <message>
            <source>No collectives match these choices.</source>
            <translation>没有符合所选条件的集合通信。</translation>
        </message>
        <message>
            <source>No command has these words.</source>
            <translation>没有匹配的命令。</translation>
        </message>
        <message>
            <source>No communication</source>
            <translation>没有通信数据</translation>
        </message>
        <message>
            <source>No compute group was chosen</source>
            <translation>未指定算力分组</translation>
        </message>
        <message>
            <source>No critical path</source>
            <translation>无法分析关键路径</translation>
        </message>
        <message>
            <source>No data. The page says what to record.</source>
            <translation>没有数据。页面中说明了需要采集什么。</translation>
        </message>
        <message>
            <source>No device is available</source>
            <translation>没有可用的设备</translation>
        </message>
        <message>
            <source>No engine has a kernel for the operator</source>
            <translation>没有任何引擎提供该算子的 Kernel</translation>
        </message>
        <message>
            <source>No event is waiting</source>
            <translation>没有待处理的事件</translation>
        </message>
        <message>
            <source>No exception dump was found. A job writes it into the folder in which it runs; name that folder, and the job's container.</source>
            <translation>没有找到异常 dump。作业会把它写到运行所在的文件夹；请指定该文件夹和作业的容器。</translation>
        </message>
        <message>
            <source>No failing task is in the profile, so the time zone of the logs is not known. Give it to see them on the timeline.</source>
            <translation>性能数据中没有出错的任务，无法确定日志的时区。指定时区后即可在时间线上查看日志。</translation>
        </message>
        <message>
            <source>No fault found</source>
            <translation>未发现故障</translation>
        </message>
        <message>
            <source>No fault found in %1, searched for AI Core faults, errors of CANN and HCCL, exceptions, crashes and kills.</source>
            <translation>在 %1中未发现故障。已查找 AI Core 故障、CANN 和 HCCL 错误、异常、崩溃和进程被杀。</translation>
        </message>
        <message>
            <source>No file is here for these ranks: %1. Fetch it from their hosts; a rank that has written none may have died.</source>
            <translation>缺少这些 Rank 的文件：%1。请到对应节点上获取；没有写出文件的 Rank 可能已经退出。</translation>
        </message>
        <message>
            <source>No file matches %1.</source>
            <translation>没有文件匹配 %1。</translation>
        </message>
        <message>
            <source>No findings</source>
            <translation>未发现问题</translation>
        </message>
        <message>
            <source>No framework operators are recorded here. Profile with ProfilerActivity.CPU, and open the trace or database.</source>
            <translation>此处未记录框架算子。请用 ProfilerActivity.CPU 采集，并打开跟踪文件或数据库。</translation>
        </message>
        <message>
            <source>No further test was started, since a voltage is not restored.</source>
            <translation>因电压未恢复，未启动后续测试。</translation>
        </message>
        <message>
            <source>No further test was started. %1</source>
            <translation>未启动后续测试。%1</translation>
        </message>
        <message>
            <source>No graph is being captured on the stream</source>
            <translation>该 Stream 不在捕获状态</translation>
        </message>
        <message>
            <source>No grouped matmuls are recorded, so this job seems to have no experts.</source>
            <translation>没有记录到 GroupedMatmul，此作业应该没有专家层。</translation>
        </message>
        <message>
            <source>No health event confirms a hardware fault.</source>
            <translation>没有健康事件可证实存在硬件故障。</translation>
        </message>
        <message>
            <source>No job on %1 can be attached to. Start it with PROFILING_MODE=dynamic, as the same user; if it runs in a container, name that.</source>
            <translation>%1 上没有可附加的作业。请以同一用户、带 PROFILING_MODE=dynamic 启动作业；如果作业在容器中运行，请指定该容器。</translation>
        </message>
        <message>
            <source>No job that runs on %1 has a log in %2/log. If it runs in a container, name that.</source>
            <translation>%1 上运行的作业在 %2/log 中都没有日志。如果作业在容器中运行，请指定该容器。</translation>
        </message>
        <message>
            <source>No kernel has known operations and bytes.</source>
            <translation>没有计算量和数据量都已知的 Kernel。</translation>
        </message>
        <message>
            <source>No kernel is linked to an operator here. Profile with ProfilerActivity.CPU and NPU, and open the trace or database.</source>
            <translation>此处没有与算子关联的 Kernel。请用 ProfilerActivity.CPU 和 NPU 采集，并打开跟踪文件或数据库。</translation>
        </message>
        <message>
            <source>No kernel was found for an operator</source>
            <translation>未找到算子的 Kernel</translation>
        </message>
        <message>
            <source>No kernels are recorded here.</source>
            <translation>此处未记录 Kernel。</translation>
        </message>
        <message>
            <source>No kernels are recorded here. Profile with ProfilerActivity.NPU; Level1 adds their types and shapes.</source>
            <translation>此处未记录 Kernel。请用 ProfilerActivity.NPU 采集；Level1 还会记录其类型和形状。</translation>
        </message>
        <message>
            <source>No kernels are recorded.</source>
            <translation>未记录 Kernel。</translation>
        </message>
        <message>
            <source>No lane matches the filter.</source>
            <translation>没有符合筛选条件的泳道。</translation>
        </message>
        <message>
            <source>No links are recorded; ProfilerLevel.Level1 has them.</source>
            <translation>未记录链路数据；使用 ProfilerLevel.Level1 可采集。</translation>
        </message>
        <message>
            <source>No loaded operator has this type</source>
            <translation>已加载的算子中没有该类型</translation>
        </message>
        <message>
            <source>No log was found in what could be read. %1</source>
            <translation>在能读取的内容中没有找到日志。%1</translation>
        </message>
        <message>
            <source>No memory records</source>
            <translation>没有内存记录</translation>
        </message>
        <message>
            <source>No metadata gives the layout, so it is inferred from the collectives of the ranks that are here.</source>
            <translation>元数据中没有并行布局，因此根据现有 Rank 的集合通信推断。</translation>
        </message>
        <message>
            <source>No modules are recorded. Profile with with_modules=True or with_stack=True, and open the trace or database.</source>
            <translation>没有记录模块。请用 with_modules=True 或 with_stack=True 采集，并打开 Trace 或数据库。</translation>
        </message>
        <message>
            <source>No node needs to be drained: the cause is in software.</source>
            <translation>无需隔离任何节点：原因在软件。</translation>
        </message>
        <message>
            <source>No notes yet</source>
            <translation>还没有笔记</translation>
        </message>
        <message>
            <source>No operations could be counted. That needs the shapes of the kernels, which the Ascend profiler records from Level1. Those of a GPU are not counted.</source>
            <translation>无法统计计算量。这需要 Kernel 的 Shape，Ascend Profiler 从 Level1 起才会记录。GPU 的 Kernel 不作统计。</translation>
        </message>
        <message>
            <source>No other rank has recorded its kernels.</source>
            <translation>其他 Rank 均未记录 Kernel。</translation>
        </message>
        <message>
            <source>No pipe is busy for over %1 of the time, in a kernel of over %2. Tuning is taken to win half of the shortfall.</source>
            <translation>耗时超过 %2 的 Kernel 中，没有任何流水的占用超过 %1。按调优可补上一半差距来估算。</translation>
        </message>
        <message>
            <source>No pipe that moves or computes data is busy for 80% of the time. The busiest is %1, at %2.</source>
            <translation>没有任何搬运或计算流水线的忙碌占比达到 80%。最忙的是 %1，为 %2。</translation>
        </message>
        <message>
            <source>No profile</source>
            <translation>无性能数据</translation>
        </message>
        <message>
            <source>No query has run yet</source>
            <translation>尚未运行查询</translation>
        </message>
        <message>
            <source>No rank stands out from the others.</source>
            <translation>各 Rank 之间没有明显差异。</translation>
        </message>
        <message>
            <source>No rank stands out within its pipeline stage.</source>
            <translation>各流水线 Stage 内没有异常卡。</translation>
        </message>
        <message>
            <source>No ranks</source>
            <translation>没有 Rank</translation>
        </message>
        <message>
            <source>No ranks to compare</source>
            <translation>没有可对比的 Rank</translation>
        </message>
        <message>
            <source>No recorded module is named like a layer of a model, such as DecoderLayer.</source>
            <translation>记录的模块中没有名称像模型层的（如 DecoderLayer）。</translation>
        </message>
        <message>
            <source>No result</source>
            <translation>无结果</translation>
        </message>
        <message>
            <source>No rule of Faultline names this error. %1 says: %2</source>
            <translation>Faultline 没有规则能识别此错误。%1 写道：%2</translation>
        </message>
        <message>
            <source>No run has this figure.</source>
            <translation>没有测试记录包含此指标。</translation>
        </message>
        <message>
            <source>No slice has such a name.</source>
            <translation>没有名称匹配的事件。</translation>
        </message>
        <message>
            <source>No slice is selected</source>
            <translation>未选择事件</translation>
        </message>
        <message>
            <source>No slot is free for another command</source>
            <translation>没有空闲的命令槽位</translation>
        </message>
        <message>
            <source>No spike, divergence or NaN was found in steps %1 to %2. The loss goes from %3 to %4.</source>
            <translation>Step %1 到 %2 没有发现尖刺、发散或 NaN。Loss 从 %3 变为 %4。</translation>
        </message>
        <message>
            <source>No step differs by over 1%.</source>
            <translation>没有任何 Step 的误差超过 1%。</translation>
        </message>
        <message>
            <source>No step to compare with</source>
            <translation>没有可对比的 Step</translation>
        </message>
        <message>
            <source>No steps</source>
            <translation>没有 Step</translation>
        </message>
        <message>
            <source>No stress test is in %1. A log without a test does not count as a pass.</source>
            <translation>%1中没有压力测试。日志中没有测试并不代表通过。</translation>
        </message>
        <message>
            <source>No such counters are recorded.</source>
            <translation>未记录此类计数器。</translation>
        </message>
        <message>
            <source>No test</source>
            <translation>无测试</translation>
        </message>
        <message>
            <source>No test or fault has a date.</source>
            <translation>所有测试和故障都没有日期。</translation>
        </message>
        <message>
            <source>No thread handles the callbacks of this stream</source>
            <translation>没有线程处理该 Stream 的回调</translation>
        </message>
        <message>
            <source>No thread is subscribed to the event</source>
            <translation>没有线程订阅该事件</translation>
        </message>
        <message>
            <source>No two ranks have whole data on the same work, so none can be called an outlier.</source>
            <translation>没有两个 Rank 对同样的工作有完整数据，因此无法判断异常卡。</translation>
        </message>
        <message>
            <source>No unfused formula and no repeated chain of small kernels was found.</source>
            <translation>没有发现未融合的公式，也没有反复出现的小 Kernel 链。</translation>
        </message>
        <message>
            <source>No window can be opened here. Give a PATH for its summary, or see --help for the commands.</source>
            <translation>此处无法打开窗口。可指定 PATH 查看其摘要，或用 --help 查看命令。</translation>
        </message>
        <message>
            <source>No work on these lanes takes time in this range.</source>
            <translation>这些泳道在此区间内没有耗时的工作。</translation>
        </message>
        <message>
            <source>No; or a chip, such as Ascend910B4</source>
            <translation>不仿真；或芯片型号，如 Ascend910B4</translation>
        </message>
        <message>
            <source>Node</source>
            <translation>节点</translation>
        </message>
        <message>
            <source>Nodes</source>
            <translation>节点</translation>
        </message>
        <message>
            <source>Nodes of another type: %1.</source>
            <translation>类型不同的节点：%1。</translation>
        </message>
        <message>
            <source>Nodes removed: %1, added: %2, with other inputs: %3.</source>
            <translation>删除的节点：%1，新增的节点：%2，输入不同的节点：%3。</translation>
        </message>
        <message>
            <source>Nodes renamed: %1.</source>
            <translation>重命名的节点：%1。</translation>
        </message>
        <message>
            <source>None</source>
            <translation>无</translation>
        </message>
        <message>
            <source>None of its tests gave a result.</source>
            <translation>尚无任何测试得出结果。</translation>
        </message>
        <message>
            <source>None; or consoles, as logs/rank-*.txt</source>
            <translation>无；或控制台输出，如 logs/rank-*.txt</translation>
        </message>
        <message>
            <source>None; or names with commas</source>
            <translation>无；或填写名称，以逗号分隔</translation>
        </message>
        <message>
            <source>None; or the one that has torch_npu</source>
            <translation>无；或填写装有 torch_npu 的容器</translation>
        </message>
        <message>
            <source>Norm</source>
            <translation>范数</translation>
        </message>
        <message>
            <source>Not a valid pattern</source>
            <translation>表达式无效</translation>
        </message>
        <message>
            <source>Not at a barrier</source>
            <translation>未停在同步屏障处</translation>
        </message>
        <message>
            <source>Not every log could be read, so an earlier failure may be hidden. %1</source>
            <translation>并非所有日志都能读取，因此可能漏掉了更早的失败。%1</translation>
        </message>
        <message>
            <source>Not everything could be read: the import has %1 warning.</source>
            <translation>部分内容未能读取：导入时有 %1 条警告。</translation>
        </message>
        <message>
            <source>Not everything could be read: the import has %1 warnings.</source>
            <translation>部分内容未能读取：导入时有 %1 条警告。</translation>
        </message>
        <message>
            <source>Not expected: %1</source>
            <translation>无法识别的参数：%1</translation>
        </message>
        <message>
            <source>Not finite</source>
            <translation>非有限值</translation>
        </message>
        <message>
            <source>Not freed</source>
            <translation>未释放</translation>
        </message>
        <message>
            <source>Not known</source>
            <translation>未知</translation>
        </message>
        <message>
            <source>Not known. npu-smi info -t board -i CARD prints it.</source>
            <translation>未知。可用 npu-smi info -t board -i CARD 查看。</translation>
        </message>
        <message>
            <source>Not saved</source>
            <translation>未保存</translation>
        </message>
        <message>
            <source>Not tested for </source>
            <translation>未测试已达 </translation>
        </message>
        <message>
            <source>Not these</source>
            <translation>排除这些章节</translation>
        </message>
        <message>
            <source>Not this domain</source>
            <translation>排除此域</translation>
        </message>
        <message>
            <source>Not this domain; may be repeated</source>
            <translation>排除此域；可重复指定</translation>
        </message>
        <message>
            <source>Note</source>
            <translation>笔记</translation>
        </message>
        <message>
            <source>Note %1</source>
            <translation>笔记 %1</translation>
        </message>
        <message>
            <source>Note %1. %2.</source>
            <translation>笔记 %1。%2。</translation>
        </message>
        <message>
            <source>Notes</source>
            <translation>笔记</translation>
        </message>
        <message>
            <source>Notes (%1)</source>
            <translation>笔记 (%1)</translation>
        </message>
        <message>
            <source>Notes are not saved</source>
            <translation>笔记未保存</translation>
        </message>
        <message>
            <source>Nothing could be read.</source>
            <translation>未能读取任何内容。</translation>
        </message>
        <message>
            <source>Nothing here has the id %1. Without --id, the command lists the ids.</source>
            <translation>没有编号为 %1 的对象。不加 --id 时，命令会列出各编号。</translation>
        </message>
        <message>
            <source>Nothing in the history matches. `faultline stress run` and `stress import` fill it.</source>
            <translation>历史记录中没有匹配项。可用 `faultline stress run` 和 `stress import` 添加记录。</translation>
        </message>
        <message>
            <source>Nothing needs to be done unless the event repeats often.</source>
            <translation>除非该事件频繁出现，否则无需处理。</translation>
        </message>
        <message>
            <source>Nothing new is in %1 on %2. Is that the server's torch_profiler_dir, and its container?</source>
            <translation>%2 上的 %1 中没有新内容。这是该服务的 torch_profiler_dir 吗？容器是否正确？</translation>
        </message>
        <message>
            <source>Nothing to list</source>
            <translation>没有可列出的内容</translation>
        </message>
        <message>
            <source>Nothing was found that would win 1% of a step.</source>
            <translation>没有发现能节省 1% Step 耗时的问题。</translation>
        </message>
        <message>
            <source>Nothing was recorded before the job ended. Its output says why.</source>
            <translation>作业结束前未记录到任何数据。原因见作业的输出。</translation>
        </message>
        <message>
            <source>Nothing was recorded.</source>
            <translation>未记录到任何数据。</translation>
        </message>
        <message>
            <source>Nothing was recorded. The job may have ended within the delay.</source>
            <translation>未记录到任何数据。作业可能在延迟期间就已结束。</translation>
        </message>
        <message>
            <source>Nothing was recorded: the job did not use an NPU, or another profiler holds the device.</source>
            <translation>未记录到任何数据：作业未使用 NPU，或设备被其他 Profiler 占用。</translation>
        </message>
        <message>
            <source>Nothing was started.</source>
            <translation>未启动任何测试。</translation>
        </message>
        <message>
            <source>Nothing; or the command that fails</source>
            <translation>无；或填写会失败的命令</translation>
        </message>
        <message>
            <source>Notice</source>
            <translation>提示</translation>
        </message>
        <message>
            <source>OK</source>
            <translation>正常</translation>
        </message>
        <message>
            <source>Occurrences</source>
            <translation>出现次数</translation>
        </message>
        <message>
            <source>Of %1 checks on %2, %3 failed and %4 gave a warning.</source>
            <translation>%2 的 %1 项检查中，%3 项失败，%4 项有警告。</translation>
        </message>
        <message>
            <source>Of all chips</source>
            <translation>全部芯片</translation>
        </message>
        <message>
            <source>Of each capture, the first %1 rows are listed; --top 0 lists all.</source>
            <translation>每次采集只列出前 %1 行；--top 0 可列出全部。</translation>
        </message>
        <message>
            <source>Of each capture, the largest %1 blocks are listed.</source>
            <translation>每次采集仅列出最大的 %1 个内存块。</translation>
        </message>
        <message>
            <source>Of several runs, the longest are compared: %1 and %2.</source>
            <translation>存在多次运行，对比的是最长的：%1 和 %2。</translation>
        </message>
        <message>
            <source>Of that, waiting</source>
            <translation>其中等待</translation>
        </message>
        <message>
            <source>Of the gaps, %1 come before %2.</source>
            <translation>空隙中有 %1 出现在 %2 之前。</translation>
        </message>
        <message>
            <source>Of the kernel alone, without other work on the chip.</source>
            <translation>算子单独运行、芯片上没有其他任务时的耗时。</translation>
        </message>
        <message>
            <source>Of the longest</source>
            <translation>占最长者</translation>
        </message>
        <message>
            <source>Of the peak</source>
            <translation>占峰值</translation>
        </message>
        <message>
            <source>Of the roof</source>
            <translation>占上限</translation>
        </message>
        <message>
            <source>Of the training</source>
            <translation>训练进行到的 Step</translation>
        </message>
        <message>
            <source>Of those that move or compute data, as a mean over the blocks.</source>
            <translation>在搬运或计算流水线之中，取各 Block 的均值。</translation>
        </message>
        <message>
            <source>Offset</source>
            <translation>偏移</translation>
        </message>
        <message>
            <source>On %1, %2</source>
            <translation>在 %1 上，%2</translation>
        </message>
        <message>
            <source>On one side only</source>
            <translation>仅一侧存在</translation>
        </message>
        <message>
            <source>On the Host</source>
            <translation>Host 侧</translation>
        </message>
        <message>
            <source>On the Path</source>
            <translation>路径上耗时</translation>
        </message>
        <message>
            <source>On the finding with this id, such as slow_rank</source>
            <translation>针对此 ID 的发现，如 slow_rank</translation>
        </message>
        <message>
            <source>On the first visible NPU, to tell a broken environment from a broken model</source>
            <translation>在第一个可见的 NPU 上运行，用于区分环境问题和模型问题</translation>
        </message>
        <message>
            <source>On the heavy stage</source>
            <translation>偏重的 Stage 上</translation>
        </message>
        <message>
            <source>On the lightest stage</source>
            <translation>最轻的 Stage 上</translation>
        </message>
        <message>
            <source>On the slice with this id</source>
            <translation>针对此 ID 的事件</translation>
        </message>
        <message>
            <source>On this fault of diagnose, counted from 1</source>
            <translation>针对 diagnose 列出的这个故障，从 1 起编号</translation>
        </message>
        <message>
            <source>On this host</source>
            <translation>位于此主机</translation>
        </message>
        <message>
            <source>On this line of a log</source>
            <translation>针对日志的这一行</translation>
        </message>
        <message>
            <source>On this machine or over SSH</source>
            <translation>在本机或通过 SSH</translation>
        </message>
        <message>
            <source>On this moment: a ts, or the time since the start with a unit, such as 200ms</source>
            <translation>针对此时刻：ts，或带单位的距起点时间，如 200ms</translation>
        </message>
        <message>
            <source>On this problem of diagnose</source>
            <translation>针对 diagnose 列出的这个问题</translation>
        </message>
        <message>
            <source>Once, for %1.</source>
            <translation>1 次，耗时 %1。</translation>
        </message>
        <message>
            <source>One SQLite statement that reads</source>
            <translation>一条只读的 SQLite 语句</translation>
        </message>
        <message>
            <source>One SQLite statement that reads. Times are raw nanoseconds.</source>
            <translation>一条只读的 SQLite 语句。时间为原始纳秒值。</translation>
        </message>
        <message>
            <source>One block of the case would exceed the limit of %1 MiB.</source>
            <translation>工程中的某个数据块将超过 %1 MiB 的上限。</translation>
        </message>
        <message>
            <source>One for each server. Default: the names of the hosts</source>
            <translation>每台服务器一个。默认：各主机的名称</translation>
        </message>
        <message>
            <source>One rank arrives late at collectives, and the others wait for it for %1 of the step time or more.</source>
            <translation>某个 Rank 在集合通信中晚到，其他 Rank 等待它的时间达到 Step 耗时的 %1 或以上。</translation>
        </message>
        <message>
            <source>One row for each chip (default), process or health code</source>
            <translation>每个芯片（默认）、进程或健康码一行</translation>
        </message>
        <message>
            <source>One row for each run (default), chip or fault</source>
            <translation>每条测试记录（默认）、每个芯片或故障一行</translation>
        </message>
        <message>
            <source>One small operator</source>
            <translation>单个小算子</translation>
        </message>
        <message>
            <source>One snapshot cannot tell a slow rank from one that has stopped. `faultline capture stacks` takes two.</source>
            <translation>只有一次快照，分不清 Rank 是慢还是卡死。`faultline capture stacks` 会采集两次。</translation>
        </message>
        <message>
            <source>One tensor is too large for the device</source>
            <translation>单个张量超出了设备的容量</translation>
        </message>
        <message>
            <source>Only %1 of the %2 blocks have figures, so the others may hide another cause.</source>
            <translation>%2 个 Block 中只有 %1 个有数据，其余的可能掩盖了别的原因。</translation>
        </message>
        <message>
            <source>Only Rank %1 has it, so look at its batch.</source>
            <translation>只有 Rank %1 出现，请检查它的数据。</translation>
        </message>
        <message>
            <source>Only chips in service that have had no result for this long</source>
            <translation>仅限在指定时长内没有测试结果的在用芯片</translation>
        </message>
        <message>
            <source>Only chips in service with this assessment, or a worse one</source>
            <translation>仅限评估为此等级或更差的在用芯片</translation>
        </message>
        <message>
            <source>Only collect and stacks take several hosts.</source>
            <translation>只有 collect 和 stacks 可以指定多台主机。</translation>
        </message>
        <message>
            <source>Only decode</source>
            <translation>仅 Decode</translation>
        </message>
        <message>
            <source>Only domains</source>
            <translation>仅包含域</translation>
        </message>
        <message>
            <source>Only in</source>
            <translation>仅存在于</translation>
        </message>
        <message>
            <source>Only logs and dumps, which is quicker on many hosts</source>
            <translation>只收集日志和 dump，主机多时更快</translation>
        </message>
        <message>
            <source>Only on Stop</source>
            <translation>直到手动停止</translation>
        </message>
        <message>
            <source>Only one option for dynamic shapes may be given</source>
            <translation>动态 Shape 参数只能指定一个</translation>
        </message>
        <message>
            <source>Only one run has steps; all of the other counts as one step.</source>
            <translation>只有一次运行含有 Step，另一次整体按一个 Step 计。</translation>
        </message>
        <message>
            <source>Only runs of this test</source>
            <translation>仅限此测试的记录</translation>
        </message>
        <message>
            <source>Only runs with this verdict</source>
            <translation>仅限结论为此值的测试记录</translation>
        </message>
        <message>
            <source>Only small causes were found; the largest costs %1 of the time.</source>
            <translation>只发现了较小的问题，最大的占总时间的 %1。</translation>
        </message>
        <message>
            <source>Only the batches of this request</source>
            <translation>只列出此请求的 Batch</translation>
        </message>
        <message>
            <source>Only the capture with this id; info lists them</source>
            <translation>仅限此 ID 的采集；可用 info 查看</translation>
        </message>
        <message>
            <source>Only the first %1 lines are listed; filter to see the others.</source>
            <translation>仅列出前 %1 行，其余请通过筛选查看。</translation>
        </message>
        <message>
            <source>Only the first %1 rows are shown; faultline query writes them all.</source>
            <translation>仅显示前 %1 行；faultline query 可输出全部。</translation>
        </message>
        <message>
            <source>Only the idle time after them counts.</source>
            <translation>只计入调用之后的空闲时间。</translation>
        </message>
        <message>
            <source>Only the longest are drawn; choose a step to see all</source>
            <translation>仅绘制耗时最长的部分；选择一个 Step 可查看全部</translation>
        </message>
        <message>
            <source>Only the newest; 0 is all. Default: 100 as text, else all</source>
            <translation>仅列出最新的若干条；0 表示全部。默认：文本格式为 100，其他格式为全部</translation>
        </message>
        <message>
            <source>Only the one with this id, which the first column gives</source>
            <translation>只看此编号的对象，编号见第一列</translation>
        </message>
        <message>
            <source>Only the part in which the device was idle counts.</source>
            <translation>只计其中 Device 空闲的部分。</translation>
        </message>
        <message>
            <source>Only the source file whose path ends so</source>
            <translation>只看路径以此结尾的源文件</translation>
        </message>
        <message>
            <source>Only the time of this step</source>
            <translation>仅限此 Step 的时间范围</translation>
        </message>
        <message>
            <source>Only these</source>
            <translation>仅包含这些章节</translation>
        </message>
        <message>
            <source>Only these MSTX domains</source>
            <translation>仅限这些 MSTX 域</translation>
        </message>
        <message>
            <source>Only these captures, by the ids that info lists</source>
            <translation>仅限这些采集，用 info 列出的 ID 指定</translation>
        </message>
        <message>
            <source>Only these ranks, such as 0,3</source>
            <translation>仅限这些 Rank，如 0,3</translation>
        </message>
        <message>
            <source>Only this domain; may be repeated. Wins over --exclude-domain</source>
            <translation>仅限此域；可重复指定。优先于 --exclude-domain</translation>
        </message>
        <message>
            <source>Only this rank</source>
            <translation>仅限此 Rank</translation>
        </message>
        <message>
            <source>Only this rank has it.</source>
            <translation>只有这个 Rank 出现。</translation>
        </message>
        <message>
            <source>Only this rank of both runs</source>
            <translation>仅限两次运行中的此 Rank</translation>
        </message>
        <message>
            <source>Only this series, such as loss or grad_norm</source>
            <translation>只列出此序列，如 loss 或 grad_norm</translation>
        </message>
        <message>
            <source>Only this step</source>
            <translation>仅限此 Step</translation>
        </message>
        <message>
            <source>Only this step of both runs</source>
            <translation>仅限两次运行中的此 Step</translation>
        </message>
        <message>
            <source>Open &amp;Files…</source>
            <translation>打开文件(&amp;F)…</translation>
        </message>
        <message>
            <source>Open &amp;Recent</source>
            <translation>最近打开(&amp;R)</translation>
        </message>
        <message>
            <source>Open a Path on It…</source>
            <translation>打开主机上的路径…</translation>
        </message>
        <message>
            <source>Open a path on the host</source>
            <translation>打开主机上的路径</translation>
        </message>
        <message>
            <source>Open a profile or a fault bundle</source>
            <translation>打开性能数据或故障包</translation>
        </message>
        <message>
            <source>Open a profile, logs or a saved case, to see its sources and query it with SQL.</source>
            <translation>打开性能数据、日志或已保存的工程，即可查看数据源并用 SQL 查询。</translation>
        </message>
        <message>
            <source>Open a profile: an *_ascend_pt or PROF_* folder, its .db file, or a trace in JSON.</source>
            <translation>请打开性能数据：*_ascend_pt、PROF_* 文件夹，其 .db 文件，或 JSON 格式的跟踪。</translation>
        </message>
        <message>
            <source>Open a rank of every stage, to learn whether one of them is too heavy.</source>
            <translation>请为每个 Stage 各打开一个 Rank，以确认是否有某个 Stage 过重。</translation>
        </message>
        <message>
            <source>Open a rank table</source>
            <translation>打开 Rank Table</translation>
        </message>
        <message>
            <source>Open an asys bundle or a folder of logs, or paste a console's text with Ctrl+V.</source>
            <translation>打开 asys 故障包或日志文件夹，或按 Ctrl+V 粘贴控制台文本。</translation>
        </message>
        <message>
            <source>Open files…</source>
            <translation>打开文件…</translation>
        </message>
        <message>
            <source>Open folder…</source>
            <translation>打开文件夹…</translation>
        </message>
        <message>
            <source>Open profiles, logs or a case</source>
            <translation>打开性能数据、日志或工程</translation>
        </message>
        <message>
            <source>Open the &amp;Demo</source>
            <translation>打开演示(&amp;D)</translation>
        </message>
        <message>
            <source>Open the file at ui.perfetto.dev. Slices that touch the range are written whole.</source>
            <translation>可在 ui.perfetto.dev 打开该文件。与所选范围相交的事件会完整写出。</translation>
        </message>
        <message>
            <source>Open the job's logs or the asys_output_* folder that asys collect writes. Or paste the error with Ctrl+V.</source>
            <translation>请打开作业日志，或 asys collect 生成的 asys_output_* 文件夹。也可以按 Ctrl+V 粘贴报错。</translation>
        </message>
        <message>
            <source>Open the log of a training, its TensorBoard folder or a dump of msprobe. Or compare a bad run with a good one.</source>
            <translation>打开训练日志、TensorBoard 文件夹或 msprobe 的 Dump，或者对比异常运行与正常运行。</translation>
        </message>
        <message>
            <source>Open the plog of the failing process, from ~/ascend/log/debug/plog, or a bundle from asys collect. The first error in it says more.</source>
            <translation>打开出错进程的 plog（位于 ~/ascend/log/debug/plog），或 asys collect 生成的故障包。其中的第一条错误会给出更多信息。</translation>
        </message>
        <message>
            <source>Open the profiles of all ranks together, to learn which one is the slow rank, and why.</source>
            <translation>同时打开所有 Rank 的性能数据，即可找出慢卡及其原因。</translation>
        </message>
        <message>
            <source>Open the result in the window</source>
            <translation>在窗口中打开结果</translation>
        </message>
        <message>
            <source>Open…</source>
            <translation>打开…</translation>
        </message>
        <message>
            <source>Operation</source>
            <translation>操作</translation>
        </message>
        <message>
            <source>Operations per byte</source>
            <translation>每字节计算量</translation>
        </message>
        <message>
            <source>Operator</source>
            <translation>算子</translation>
        </message>
        <message>
            <source>Operator Name</source>
            <translation>算子名称</translation>
        </message>
        <message>
            <source>Operator source</source>
            <translation>算子源码</translation>
        </message>
        <message>
            <source>Operators</source>
            <translation>算子</translation>
        </message>
        <message>
            <source>Operators compiled at run time</source>
            <translation>运行时编译的算子</translation>
        </message>
        <message>
            <source>Operators go through aclopCompileAndExecute</source>
            <translation>算子经由 aclopCompileAndExecute 执行</translation>
        </message>
        <message>
            <source>Optimizer</source>
            <translation>优化器</translation>
        </message>
        <message>
            <source>Options</source>
            <translation>选项</translation>
        </message>
        <message>
            <source>Orange</source>
            <translation>橙色</translation>
        </message>
        <message>
            <source>Order of failures</source>
            <translation>故障先后</translation>
        </message>
        <message>
            <source>Other</source>
            <translation>其他</translation>
        </message>
        <message>
            <source>Other Cube</source>
            <translation>其他 Cube</translation>
        </message>
        <message>
            <source>Other Time</source>
            <translation>其他时间</translation>
        </message>
        <message>
            <source>Other Vector</source>
            <translation>其他 Vector</translation>
        </message>
        <message>
            <source>Other device task</source>
            <translation>其他设备任务</translation>
        </message>
        <message>
            <source>Others</source>
            <translation>其他</translation>
        </message>
        <message>
            <source>Out of memory</source>
            <translation>内存不足</translation>
        </message>
        <message>
            <source>Out of memory; it can also echo an earlier failure</source>
            <translation>内存不足；也可能是先前故障的连带报错</translation>
        </message>
        <message>
            <source>Outcome</source>
            <translation>结果</translation>
        </message>
        <message>
            <source>Outlier</source>
            <translation>异常卡</translation>
        </message>
        <message>
            <source>Outlier: %1</source>
            <translation>异常卡：%1</translation>
        </message>
        <message>
            <source>Outlier: %1.</source>
            <translation>异常卡：%1。</translation>
        </message>
        <message>
            <source>Outliers: %1 and %2 more.</source>
            <translation>异常卡：%1，另有 %2 个。</translation>
        </message>
        <message>
            <source>Outliers: %1.</source>
            <translation>异常卡：%1。</translation>
        </message>
        <message>
            <source>Output</source>
            <translation>输出</translation>
        </message>
        <message>
            <source>Output cleared first</source>
            <translation>输出已预先清零</translation>
        </message>
        <message>
            <source>Output tokens</source>
            <translation>输出 token</translation>
        </message>
        <message>
            <source>Outputs to</source>
            <translation>输出到</translation>
        </message>
        <message>
            <source>Outside any module</source>
            <translation>不在任何模块中</translation>
        </message>
        <message>
            <source>Over %1 below the rated frequency, and not %2.</source>
            <translation>比额定频率低 %1 以上，且不是 %2。</translation>
        </message>
        <message>
            <source>Over %1 of the collectives on a transport. Joining them is taken to win half of their time.</source>
            <translation>某种传输方式上超过 %1 的集合通信。按合并后可省去一半耗时来估算。</translation>
        </message>
        <message>
            <source>Over %1 of the launches.</source>
            <translation>超过下发次数的 %1。</translation>
        </message>
        <message>
            <source>Over %1 of the step time, without the waiting for slow ranks and for other stages. No more can be hidden than there is computing.</source>
            <translation>超过 Step 耗时的 %1，不含等待慢卡和其他 Stage 的时间。可掩盖的通信不会多于计算时间。</translation>
        </message>
        <message>
            <source>Over SSH, the home folder</source>
            <translation>使用 SSH 时默认为主目录</translation>
        </message>
        <message>
            <source>Over Time</source>
            <translation>趋势</translation>
        </message>
        <message>
            <source>Over a fifth longer than the median step</source>
            <translation>比 Step 耗时中位数长 20% 以上</translation>
        </message>
        <message>
            <source>Over the median</source>
            <translation>超出中位数</translation>
        </message>
        <message>
            <source>Over three standard deviations above the mean.</source>
            <translation>高出均值三个标准差以上。</translation>
        </message>
        <message>
            <source>Overall</source>
            <translation>总体</translation>
        </message>
        <message>
            <source>Overlap the all-to-all with computing that does not depend on it, and keep its group within one host if that fits.</source>
            <translation>让 All-to-All 与不依赖它的计算重叠；如果放得下，把其通信域限制在单个节点内。</translation>
        </message>
        <message>
            <source>Overlap the exchange of keys and values with attention, or make the context-parallel group smaller.</source>
            <translation>让 Key 和 Value 的交换与 Attention 重叠，或减小上下文并行的规模。</translation>
        </message>
        <message>
            <source>Overlap the gradient and parameter collectives with the backward and forward pass, or communicate less often through gradient accumulation.</source>
            <translation>让梯度和参数的集合通信与反向、前向计算并行，或通过梯度累积减少通信次数。</translation>
        </message>
        <message>
            <source>Overlapped</source>
            <translation>已掩盖通信</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>概览</translation>
        </message>
        <message>
            <source>P50</source>
            <translation>P50</translation>
        </message>
        <message>
            <source>P75</source>
            <translation>P75</translation>
        </message>
        <message>
            <source>P90</source>
            <translation>P90</translation>
        </message>
        <message>
            <source>P99</source>
            <translation>P99</translation>
        </message>
        <message>
            <source>PC inside the kernel</source>
            <translation>PC 位于 Kernel 内</translation>
        </message>
        <message>
            <source>PC offset</source>
            <translation>PC 偏移</translation>
        </message>
        <message>
            <source>PDF documents (*.pdf)</source>
            <translation>PDF 文档 (*.pdf)</translation>
        </message>
        <message>
            <source>PID</source>
            <translation>PID</translation>
        </message>
        <message>
            <source>Pad the tensors or buckets so that each rank's part is a multiple of 512 bytes.</source>
            <translation>对张量或 Bucket 进行填充，使每个 Rank 分到的部分为 512 字节的整数倍。</translation>
        </message>
        <message>
            <source>Padded to</source>
            <translation>填充到</translation>
        </message>
        <message>
            <source>Page %1 of %2</source>
            <translation>第 %1 页，共 %2 页</translation>
        </message>
        <message>
            <source>Paged Attention</source>
            <translation>Paged Attention</translation>
        </message>
        <message>
            <source>Pages</source>
            <translation>页面</translation>
        </message>
        <message>
            <source>Pan</source>
            <translation>平移</translation>
        </message>
        <message>
            <source>Pan left</source>
            <translation>向左平移</translation>
        </message>
        <message>
            <source>Pan right</source>
            <translation>向右平移</translation>
        </message>
        <message>
            <source>Parsing</source>
            <translation>正在解析</translation>
        </message>
        <message>
            <source>Part of the step</source>
            <translation>Step 的阶段</translation>
        </message>
        <message>
            <source>Passed</source>
            <translation>通过</translation>
        </message>
        <message>
            <source>Passed checks</source>
            <translation>已通过的检查</translation>
        </message>
        <message>
            <source>Paste an error</source>
            <translation>粘贴报错</translation>
        </message>
        <message>
            <source>Path</source>
            <translation>路径</translation>
        </message>
        <message>
            <source>Pause</source>
            <translation>暂停</translation>
        </message>
        <message>
            <source>Paused on the last %1. Recording goes on.</source>
            <translation>已暂停，显示最近 %1。采集仍在继续。</translation>
        </message>
        <message>
            <source>Payload</source>
            <translation>数据量</translation>
        </message>
        <message>
            <source>Peak</source>
            <translation>峰值</translation>
        </message>
        <message>
            <source>Peak TB/s</source>
            <translation>峰值 TB/s</translation>
        </message>
        <message>
            <source>Peak TFLOPS</source>
            <translation>峰值 TFLOPS</translation>
        </message>
        <message>
            <source>Peak allocated</source>
            <translation>分配峰值</translation>
        </message>
        <message>
            <source>Peak in GB/s</source>
            <translation>峰值（GB/s）</translation>
        </message>
        <message>
            <source>Peak in TFLOPS</source>
            <translation>峰值（TFLOPS）</translation>
        </message>
        <message>
            <source>Peak power</source>
            <translation>峰值功耗</translation>
        </message>
        <message>
            <source>Peak reserved</source>
            <translation>预留峰值</translation>
        </message>
        <message>
            <source>Peaks by component</source>
            <translation>各组件峰值</translation>
        </message>
        <message>
            <source>Peaks, growth and allocations of device memory</source>
            <translation>设备内存的峰值、增长和分配</translation>
        </message>
        <message>
            <source>Peaks:  %1</source>
            <translation>峰值：%1</translation>
        </message>
        <message>
            <source>Peer</source>
            <translation>对端</translation>
        </message>
        <message>
            <source>Peers</source>
            <translation>对端</translation>
        </message>
        <message>
            <source>Peers (%1)</source>
            <translation>对端（%1）</translation>
        </message>
        <message>
            <source>Per step</source>
            <translation>每个 Step</translation>
        </message>
        <message>
            <source>Percentiles</source>
            <translation>分位数</translation>
        </message>
        <message>
            <source>Performance report</source>
            <translation>性能报告</translation>
        </message>
        <message>
            <source>Phase</source>
            <translation>阶段</translation>
        </message>
        <message>
            <source>Phase not recorded</source>
            <translation>阶段未记录</translation>
        </message>
        <message>
            <source>Physical</source>
            <translation>物理 ID</translation>
        </message>
        <message>
            <source>Physical Id</source>
            <translation>物理 ID</translation>
        </message>
        <message>
            <source>Physical ids in the order of their ranks, such as 4-7; once, or for each server. Default: all with an address</source>
            <translation>按 Rank 顺序排列的物理 ID，如 4-7；统一指定一次，或每台服务器一次。默认：所有配有地址的芯片</translation>
        </message>
        <message>
            <source>Physical ids, such as 0,2,4-7. Default: all</source>
            <translation>物理 ID，如 0,2,4-7。默认：全部</translation>
        </message>
        <message>
            <source>Pick another flow back</source>
            <translation>换一条上游连线</translation>
        </message>
        <message>
            <source>Pick another flow on</source>
            <translation>换一条下游连线</translation>
        </message>
        <message>
            <source>Pieces</source>
            <translation>片段数</translation>
        </message>
        <message>
            <source>Pieces in time order</source>
            <translation>按时间排列的片段</translation>
        </message>
        <message>
            <source>Pin</source>
            <translation>置顶</translation>
        </message>
        <message>
            <source>Pin a lane</source>
            <translation>置顶泳道</translation>
        </message>
        <message>
            <source>Pin or unpin the selection's lane</source>
            <translation>置顶或取消置顶选中内容所在的泳道</translation>
        </message>
        <message>
            <source>Pin or unpin; with Shift, on every rank</source>
            <translation>置顶或取消置顶；按住 Shift 则作用于所有 Rank</translation>
        </message>
        <message>
            <source>Pin this group on every rank</source>
            <translation>在所有 Rank 上置顶此分组</translation>
        </message>
        <message>
            <source>Pin this lane on every rank</source>
            <translation>在所有 Rank 上置顶此泳道</translation>
        </message>
        <message>
            <source>Pink</source>
            <translation>粉色</translation>
        </message>
        <message>
            <source>Pipe</source>
            <translation>流水线</translation>
        </message>
        <message>
            <source>Pipeline</source>
            <translation>流水线</translation>
        </message>
        <message>
            <source>Pipeline stage</source>
            <translation>流水线 Stage</translation>
        </message>
        <message>
            <source>Pipeline2</source>
            <translation>二级流水</translation>
        </message>
        <message>
            <source>Pipes</source>
            <translation>流水线</translation>
        </message>
        <message>
            <source>Pipes run side by side, so their shares do not add up.</source>
            <translation>各流水线并行运行，因此占比不能相加。</translation>
        </message>
        <message>
            <source>Place</source>
            <translation>位置</translation>
        </message>
        <message>
            <source>Place Faultline on %1?</source>
            <translation>在 %1 上放置 Faultline？</translation>
        </message>
        <message>
            <source>Place It</source>
            <translation>放置</translation>
        </message>
        <message>
            <source>Placing Faultline on %1</source>
            <translation>正在 %1 上放置 Faultline</translation>
        </message>
        <message>
            <source>Platform</source>
            <translation>平台</translation>
        </message>
        <message>
            <source>Points</source>
            <translation>数据点</translation>
        </message>
        <message>
            <source>Pool</source>
            <translation>内存池</translation>
        </message>
        <message>
            <source>Port down</source>
            <translation>网口断开</translation>
        </message>
        <message>
            <source>Position</source>
            <translation>位置</translation>
        </message>
        <message>
            <source>Positionals</source>
            <translation>位置参数</translation>
        </message>
        <message>
            <source>Power</source>
            <translation>功耗</translation>
        </message>
        <message>
            <source>Power (W)</source>
            <translation>功耗 (W)</translation>
        </message>
        <message>
            <source>Precision</source>
            <translation>精度</translation>
        </message>
        <message>
            <source>Preempted</source>
            <translation>被抢占</translation>
        </message>
        <message>
            <source>Preemptions</source>
            <translation>抢占次数</translation>
        </message>
        <message>
            <source>Prefill</source>
            <translation>Prefill</translation>
        </message>
        <message>
            <source>Prepare</source>
            <translation>准备</translation>
        </message>
        <message>
            <source>Preparing</source>
            <translation>准备</translation>
        </message>
        <message>
            <source>Preparing %1</source>
            <translation>正在准备 %1</translation>
        </message>
        <message>
            <source>Press Connect to use the host that you have typed.</source>
            <translation>点击“连接”以使用所填的主机。</translation>
        </message>
        <message>
            <source>Press Ctrl+F to search the names of all slices.</source>
            <translation>按 Ctrl+F 搜索所有事件的名称。</translation>
        </message>
        <message>
            <source>Press Run, or click on an example or a table at the left.</source>
            <translation>点击“运行”，或点击左侧的示例或表。</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>预览</translation>
        </message>
        <message>
            <source>Previous hit</source>
            <translation>上一个匹配项</translation>
        </message>
        <message>
            <source>Previous hit (Shift+Enter)</source>
            <translation>上一个匹配项（Shift+Enter）</translation>
        </message>
        <message>
            <source>Previous slice in the row</source>
            <translation>本行的上一个事件</translation>
        </message>
        <message>
            <source>Print the Python module that records tests from inside training</source>
            <translation>打印用于在训练中记录测试的 Python 模块</translation>
        </message>
        <message>
            <source>Print this help message and exit</source>
            <translation>打印此帮助信息并退出</translation>
        </message>
        <message>
            <source>Print what it would run, and end</source>
            <translation>只打印将要运行的命令，然后退出</translation>
        </message>
        <message>
            <source>Priority</source>
            <translation>优先级</translation>
        </message>
        <message>
            <source>Probably a consequence of %1, %2 earlier.</source>
            <translation>很可能由 %2 前的%1引起。</translation>
        </message>
        <message>
            <source>Probably a consequence of the problem "%1".</source>
            <translation>很可能是问题“%1”的后果。</translation>
        </message>
        <message>
            <source>Problem</source>
            <translation>问题</translation>
        </message>
        <message>
            <source>Problem %1</source>
            <translation>问题 %1</translation>
        </message>
        <message>
            <source>Process</source>
            <translation>进程</translation>
        </message>
        <message>
            <source>Process %1</source>
            <translation>进程 %1</translation>
        </message>
        <message>
            <source>Process %1 ended during the capture, so its data may be cut short.</source>
            <translation>进程 %1 在采集期间结束，其数据可能不完整。</translation>
        </message>
        <message>
            <source>Process %1: %2</source>
            <translation>进程 %1：%2</translation>
        </message>
        <message>
            <source>Process crashed</source>
            <translation>进程崩溃</translation>
        </message>
        <message>
            <source>Process killed</source>
            <translation>进程被杀</translation>
        </message>
        <message>
            <source>Processes</source>
            <translation>进程</translation>
        </message>
        <message>
            <source>Processes (%1)</source>
            <translation>进程（%1）</translation>
        </message>
        <message>
            <source>Profile again with a larger --warm-up of msprof op, before you change the kernel.</source>
            <translation>修改算子之前，请先加大 msprof op 的 --warm-up 重新采集。</translation>
        </message>
        <message>
            <source>Profile an early and a late step, and compare them. Look for memory or lists that grow, and for experts whose load becomes uneven.</source>
            <translation>分别采集靠前和靠后的 Step 并对比。留意不断增长的内存或列表，以及逐渐不均衡的专家负载。</translation>
        </message>
        <message>
            <source>Profile this kernel</source>
            <translation>采集此算子</translation>
        </message>
        <message>
            <source>Profile with gc_detect_threshold=1 to be sure.</source>
            <translation>请设置 gc_detect_threshold=1 重新采集以确认。</translation>
        </message>
        <message>
            <source>Profiler %1</source>
            <translation>Profiler %1</translation>
        </message>
        <message>
            <source>Profiler level</source>
            <translation>Profiler 级别</translation>
        </message>
        <message>
            <source>Profiler's Free</source>
            <translation>Profiler 的 Free</translation>
        </message>
        <message>
            <source>Profiler's Stage</source>
            <translation>Profiler 的 Stage</translation>
        </message>
        <message>
            <source>ProfilerActivity.CPU or mstx=True, and the trace or database</source>
            <translation>ProfilerActivity.CPU 或 mstx=True，以及跟踪文件或数据库</translation>
        </message>
        <message>
            <source>Profiles, fault bundles, logs or cases, as files or folders</source>
            <translation>性能数据、故障包、日志或工程，可以是文件或文件夹</translation>
        </message>
        <message>
            <source>Profiles, fault bundles, logs or cases, as files, folders or archives. - is standard input, and HOST:PATH is fetched over SSH</source>
            <translation>性能数据、故障包、日志或工程，可以是文件、文件夹或压缩包。- 表示标准输入，HOST:PATH 通过 SSH 获取</translation>
        </message>
        <message>
            <source>Profiles, fault bundles, logs or cases; without any, the welcome page</source>
            <translation>性能数据、故障包、日志或工程；不指定则为欢迎页</translation>
        </message>
        <message>
            <source>Profiling could not be turned on, perhaps because it is on already</source>
            <translation>无法开启 Profiling，可能是重复开启</translation>
        </message>
        <message>
            <source>Profiling failed</source>
            <translation>Profiling 出错</translation>
        </message>
        <message>
            <source>Profiling is already running</source>
            <translation>Profiling 已在运行</translation>
        </message>
        <message>
            <source>Profiling was not started</source>
            <translation>Profiling 未启动</translation>
        </message>
        <message>
            <source>Purple</source>
            <translation>紫色</translation>
        </message>
        <message>
            <source>PyTorch had reserved only %1. Another process, HCCL or the runtime held %2.</source>
            <translation>PyTorch 只预留了 %1。其他进程、HCCL 或 Runtime 占用了 %2。</translation>
        </message>
        <message>
            <source>Python API</source>
            <translation>Python API</translation>
        </message>
        <message>
            <source>Python exception</source>
            <translation>Python 异常</translation>
        </message>
        <message>
            <source>Python line</source>
            <translation>Python 代码行</translation>
        </message>
        <message>
            <source>Python lines</source>
            <translation>Python 代码行</translation>
        </message>
        <message>
            <source>Python stack</source>
            <translation>Python 调用栈</translation>
        </message>
        <message>
            <source>Python's garbage collection</source>
            <translation>Python 垃圾回收</translation>
        </message>
        <message>
            <source>Python's garbage collection stops the host</source>
            <translation>Python 垃圾回收使主机停顿</translation>
        </message>
        <message>
            <source>Python's own thread launches every kernel.</source>
            <translation>每个 Kernel 都由 Python 线程自己下发。</translation>
        </message>
        <message>
            <source>Queue</source>
            <translation>队列</translation>
        </message>
        <message>
            <source>Queue and prefill</source>
            <translation>排队和 Prefill</translation>
        </message>
        <message>
            <source>Queues</source>
            <translation>队列</translation>
        </message>
        <message>
            <source>Quit Anyway</source>
            <translation>仍然退出</translation>
        </message>
        <message>
            <source>RDMA (GB/s)</source>
            <translation>RDMA（GB/s）</translation>
        </message>
        <message>
            <source>RDMA retransmission</source>
            <translation>RDMA 重传</translation>
        </message>
        <message>
            <source>REQUIRED</source>
            <translation>必填</translation>
        </message>
        <message>
            <source>Raise gc.set_threshold(), or disable the collector and call gc.collect() on all ranks at the same step.</source>
            <translation>调高 gc.set_threshold()，或关闭自动回收，改为所有 Rank 在同一次迭代中调用 gc.collect()。</translation>
        </message>
        <message>
            <source>Raise gc.set_threshold().</source>
            <translation>调大 gc.set_threshold()。</translation>
        </message>
        <message>
            <source>Raise num_workers, set pin_memory=True, keep the data on a local disk, and give the workers their own CPU cores.</source>
            <translation>调高 num_workers，设置 pin_memory=True，将数据放在本地磁盘上，并为 Worker 留出独占的核。</translation>
        </message>
        <message>
            <source>Raise the limit of the batch size (--max-num-seqs in vLLM, maxBatchSize in MindIE), or add a replica.</source>
            <translation>调高 Batch 大小的上限（vLLM 中为 --max-num-seqs，MindIE 中为 maxBatchSize），或增加副本。</translation>
        </message>
        <message>
            <source>Raise the router's loss for balance, or limit each expert's capacity.</source>
            <translation>调大路由的负载均衡损失，或限制每个专家的容量。</translation>
        </message>
        <message>
            <source>Range</source>
            <translation>区间</translation>
        </message>
        <message>
            <source>Range of %1 from %2</source>
            <translation>自 %2 起、长 %1 的区间</translation>
        </message>
        <message>
            <source>Range: %1 from %2</source>
            <translation>区间：%1，始于 %2</translation>
        </message>
        <message>
            <source>Rank</source>
            <translation>Rank</translation>
        </message>
        <message>
            <source>Rank %1</source>
            <translation>Rank %1</translation>
        </message>
        <message>
            <source>Rank %1 in %2</source>
            <translation>%2 中的 Rank %1</translation>
        </message>
        <message>
            <source>Rank Table</source>
            <translation>Rank Table</translation>
        </message>
        <message>
            <source>Rank and slot</source>
            <translation>Rank 和槽位</translation>
        </message>
        <message>
            <source>Rank in %1</source>
            <translation>%1 内序号</translation>
        </message>
        <message>
            <source>Rank in the group</source>
            <translation>组内 Rank</translation>
        </message>
        <message>
            <source>Rank in the job</source>
            <translation>全局 Rank</translation>
        </message>
        <message>
            <source>Rank tables (*.json)</source>
            <translation>Rank Table (*.json)</translation>
        </message>
        <message>
            <source>Ranks</source>
            <translation>Rank</translation>
        </message>
        <message>
            <source>Ranks %1</source>
            <translation>Rank %1</translation>
        </message>
        <message>
            <source>Ranks in the Case</source>
            <translation>工程中的 Rank</translation>
        </message>
        <message>
            <source>Ranks leave an all-reduce, all-gather or reduce-scatter together, so the median difference of these ends is a host's skew.</source>
            <translation>各 Rank 会同时结束 all-reduce、all-gather 或 reduce-scatter，因此结束时间之差的中位数就是主机的时钟偏差。</translation>
        </message>
        <message>
            <source>Ranks of the stage</source>
            <translation>Stage 内的 Rank</translation>
        </message>
        <message>
            <source>Ranks that only the base has are left out: %1.</source>
            <translation>已略去仅基线中才有的 Rank：%1。</translation>
        </message>
        <message>
            <source>Ranks that only the new run has are left out: %1.</source>
            <translation>已略去仅新运行中才有的 Rank：%1。</translation>
        </message>
        <message>
            <source>Rated frequency</source>
            <translation>额定频率</translation>
        </message>
        <message>
            <source>Ratio</source>
            <translation>比值</translation>
        </message>
        <message>
            <source>Raw Value</source>
            <translation>原始值</translation>
        </message>
        <message>
            <source>Raw data there</source>
            <translation>主机上的原始数据</translation>
        </message>
        <message>
            <source>Raw output</source>
            <translation>原始输出</translation>
        </message>
        <message>
            <source>Read /etc/hccn.conf of these hosts, over SSH</source>
            <translation>通过 SSH 读取这些主机的 /etc/hccn.conf</translation>
        </message>
        <message>
            <source>Read as</source>
            <translation>解析为</translation>
        </message>
        <message>
            <source>Read that rank's plog and the log of its device: a kernel before the collective has hung or failed, or its link has.</source>
            <translation>请查看该 Rank 的 plog 和其设备日志：集合通信之前的某个 kernel 卡死或出错了，或者它的链路出了问题。</translation>
        </message>
        <message>
            <source>Read the chip's ECC counts with npu-smi info -t ecc, and reset the chip if the event does not clear.</source>
            <translation>用 npu-smi info -t ecc 查看芯片的 ECC 计数；如果事件未消除，请复位芯片。</translation>
        </message>
        <message>
            <source>Read the end of that worker's own log, under /tmp/ray/session_latest/logs, and its plog.</source>
            <translation>请查看该 worker 自己的日志末尾（位于 /tmp/ray/session_latest/logs）以及它的 plog。</translation>
        </message>
        <message>
            <source>Read the saved output of npu-smi info instead; - is standard input</source>
            <translation>改为读取已保存的 npu-smi info 输出；- 表示标准输入</translation>
        </message>
        <message>
            <source>Read the switch of each device with hccn_tool -i ID -tls -g, and set it alike on all of them.</source>
            <translation>用 hccn_tool -i ID -tls -g 查看每个设备的开关，并把它们设成一致。</translation>
        </message>
        <message>
            <source>Read their codes with asys health -d=N, and look them up with faultline explain.</source>
            <translation>请用 asys health -d=N 读取其健康码，再用 faultline explain 查询含义。</translation>
        </message>
        <message>
            <source>Read this copy of a hccn.conf; once for each server</source>
            <translation>读取这份 hccn.conf 副本；每台服务器指定一次</translation>
        </message>
        <message>
            <source>Read values from the device less often, so that the host can run ahead.</source>
            <translation>减少从 Device 读取数值的次数，让 Host 可以提前下发。</translation>
        </message>
        <message>
            <source>Reading %1</source>
            <translation>正在读取 %1</translation>
        </message>
        <message>
            <source>Reading hccn.conf on %1</source>
            <translation>正在读取 %1 上的 hccn.conf</translation>
        </message>
        <message>
            <source>Reading the chips</source>
            <translation>正在读取芯片信息</translation>
        </message>
        <message>
            <source>Reading the curves</source>
            <translation>正在读取曲线</translation>
        </message>
        <message>
            <source>Reading the host's own logs</source>
            <translation>正在读取主机自身的日志</translation>
        </message>
        <message>
            <source>Reading the logs</source>
            <translation>正在扫描日志</translation>
        </message>
        <message>
            <source>Reading the memory records</source>
            <translation>正在读取内存记录</translation>
        </message>
        <message>
            <source>Ready, on %1.</source>
            <translation>已在 %1 上就绪。</translation>
        </message>
        <message>
            <source>Reason</source>
            <translation>原因</translation>
        </message>
        <message>
            <source>Recent cases</source>
            <translation>最近的工程</translation>
        </message>
        <message>
            <source>Record</source>
            <translation>采集内容</translation>
        </message>
        <message>
            <source>Record a few steps with torch_npu.profiler at Level1, and open the folder that holds the profiles of all ranks.</source>
            <translation>请用 torch_npu.profiler 以 Level1 采集几个 Step，再打开包含所有 Rank 性能数据的文件夹。</translation>
        </message>
        <message>
            <source>Record a few steps with torch_npu.profiler at Level1. Then add the folder with File &gt; Add a Folder to the Case.</source>
            <translation>请用 torch_npu.profiler 以 Level1 采集几个 Step，再通过“文件 &gt; 添加文件夹到工程”添加该文件夹。</translation>
        </message>
        <message>
            <source>Record a job or collect a fault bundle, here or over SSH</source>
            <translation>在本机或通过 SSH 采集作业或收集故障包</translation>
        </message>
        <message>
            <source>Record a running job that was started with PROFILING_MODE=dynamic</source>
            <translation>采集以 PROFILING_MODE=dynamic 启动且正在运行的作业</translation>
        </message>
        <message>
            <source>Record for</source>
            <translation>采集时长</translation>
        </message>
        <message>
            <source>Record for this long; the job still runs to its end</source>
            <translation>记录时长；作业仍会运行到结束</translation>
        </message>
        <message>
            <source>Record some steps of a running torch_npu job</source>
            <translation>采集运行中的 torch_npu 作业的若干 Step</translation>
        </message>
        <message>
            <source>Recorded</source>
            <translation>已记录</translation>
        </message>
        <message>
            <source>Recorded time</source>
            <translation>记录时长</translation>
        </message>
        <message>
            <source>Recording</source>
            <translation>正在记录</translation>
        </message>
        <message>
            <source>Recording goes on either way</source>
            <translation>无论是否暂停，采集都会继续</translation>
        </message>
        <message>
            <source>Records a job that was started with PROFILING_MODE=dynamic, until you stop. The job goes on.</source>
            <translation>采集以 PROFILING_MODE=dynamic 启动的作业，直到手动停止。作业会继续运行。</translation>
        </message>
        <message>
            <source>Records a vLLM server that was started with --profiler-config, until you stop. Send it requests meanwhile.</source>
            <translation>采集以 --profiler-config 启动的 vLLM 服务，直到手动停止。其间请向它发送请求。</translation>
        </message>
        <message>
            <source>Records some steps of a torch_npu job that was started with PROF_CONFIG_PATH=FOLDER. The job goes on.</source>
            <translation>对以 PROF_CONFIG_PATH=FOLDER 启动的 torch_npu 作业采集若干个 Step。作业会继续运行。</translation>
        </message>
        <message>
            <source>Records, plogs, console output, asys tables, ascend-dmi reports or a history.db, as files, folders or archives. - is standard input, and HOST:PATH is fetched over SSH</source>
            <translation>记录文件、plog、控制台输出、asys 表格、ascend-dmi 报告或 history.db，可以是文件、文件夹或压缩包。- 表示标准输入，HOST:PATH 通过 SSH 获取</translation>
        </message>
        <message>
            <source>Red</source>
            <translation>红色</translation>
        </message>
        <message>
            <source>Red from</source>
            <translation>红色阈值</translation>
        </message>
        <message>
            <source>Redact hosts, users, addresses and serials</source>
            <translation>对主机、用户、地址和序列号脱敏</translation>
        </message>
        <message>
            <source>Redo</source>
            <translation>重做</translation>
        </message>
        <message>
            <source>Redo it (Ctrl+Shift+Z)</source>
            <translation>重做（Ctrl+Shift+Z）</translation>
        </message>
        <message>
            <source>Registers of the failing units</source>
            <translation>出错单元的寄存器</translation>
        </message>
        <message>
            <source>Regular expression</source>
            <translation>正则表达式</translation>
        </message>
        <message>
            <source>Regular expression, in RE2's syntax</source>
            <translation>正则表达式（RE2 语法）</translation>
        </message>
        <message>
            <source>Relative error in per cent</source>
            <translation>相对误差（%）</translation>
        </message>
        <message>
            <source>Relative to the size of the tensor's values. It has no value where shapes or checksums differ.</source>
            <translation>相对于 Tensor 数值的量级。Shape 或校验和不同时为空。</translation>
        </message>
        <message>
            <source>Release Time</source>
            <translation>释放时间</translation>
        </message>
        <message>
            <source>Remaining Error</source>
            <translation>残余误差</translation>
        </message>
        <message>
            <source>Remove This Run…</source>
            <translation>移除此测试记录…</translation>
        </message>
        <message>
            <source>Remove calls of empty_cache(). If there are none, the memory is nearly full: use a smaller batch.</source>
            <translation>去掉 empty_cache() 调用。若没有此类调用，则说明内存已接近用满，请减小 Batch。</translation>
        </message>
        <message>
            <source>Remove one</source>
            <translation>删除一条笔记</translation>
        </message>
        <message>
            <source>Remove runs that were entered by mistake</source>
            <translation>删除误录入的测试记录</translation>
        </message>
        <message>
            <source>Remove the run</source>
            <translation>移除测试记录</translation>
        </message>
        <message>
            <source>Remove this run from the history? Importing its file again brings it back.</source>
            <translation>从历史记录中移除这条测试记录？重新导入其文件即可恢复。</translation>
        </message>
        <message>
            <source>Removed note %1</source>
            <translation>已删除笔记 %1</translation>
        </message>
        <message>
            <source>Replace CASE even if it has other notes</source>
            <translation>即使 CASE 含有其他笔记也将其替换</translation>
        </message>
        <message>
            <source>Replace hosts, users, home folders, addresses and serial numbers with aliases</source>
            <translation>用别名替换主机、用户、主目录、地址和序列号</translation>
        </message>
        <message>
            <source>Replace these operators with the fused %1 of your framework.</source>
            <translation>用框架提供的融合%1替换这些算子。</translation>
        </message>
        <message>
            <source>Replaced</source>
            <translation>已更换</translation>
        </message>
        <message>
            <source>Replay on device</source>
            <translation>用于复现的设备</translation>
        </message>
        <message>
            <source>Replaying the fault with msaicerr</source>
            <translation>正在用 msaicerr 复现故障</translation>
        </message>
        <message>
            <source>Repor&amp;t…</source>
            <translation>报告(&amp;T)…</translation>
        </message>
        <message>
            <source>Report</source>
            <translation>报告</translation>
        </message>
        <message>
            <source>Reported by</source>
            <translation>报告者</translation>
        </message>
        <message>
            <source>Reports (*.html *.pdf *.md)</source>
            <translation>报告 (*.html *.pdf *.md)</translation>
        </message>
        <message>
            <source>Report…</source>
            <translation>报告…</translation>
        </message>
        <message>
            <source>Request</source>
            <translation>请求</translation>
        </message>
        <message>
            <source>Requested</source>
            <translation>申请量</translation>
        </message>
        <message>
            <source>Requests</source>
            <translation>请求</translation>
        </message>
        <message>
            <source>Requests are preempted</source>
            <translation>有请求被抢占</translation>
        </message>
        <message>
            <source>Requests are preempted, since the KV cache is full</source>
            <translation>KV Cache 已满，导致请求被抢占</translation>
        </message>
        <message>
            <source>Requests that were taken off the device, and had to wait for their turn again: %1 of %2.</source>
            <translation>被移出设备、需要重新排队等待的请求：%1 个，共 %2 个。</translation>
        </message>
        <message>
            <source>Requests whose arrival or response is not recorded: %1. Their missing times are left out of the figures.</source>
            <translation>到达或响应未被记录的请求：%1 个。其缺失的时间不计入各项指标。</translation>
        </message>
        <message>
            <source>Reserved</source>
            <translation>已预留</translation>
        </message>
        <message>
            <source>Reserved at Release</source>
            <translation>释放时预留量</translation>
        </message>
        <message>
            <source>Reserved at the peak</source>
            <translation>峰值时已预留</translation>
        </message>
        <message>
            <source>Reset all manual offsets</source>
            <translation>重置所有手动偏移</translation>
        </message>
        <message>
            <source>Reset the chip. If the event comes back, have the card serviced.</source>
            <translation>复位芯片。如果事件再次出现，请送修该卡。</translation>
        </message>
        <message>
            <source>Reset the order of the lanes</source>
            <translation>重置泳道顺序</translation>
        </message>
        <message>
            <source>Reset this rank's manual offset</source>
            <translation>重置此 Rank 的手动偏移</translation>
        </message>
        <message>
            <source>Resources that depend on this one were not released first</source>
            <translation>依赖于它的资源尚未释放</translation>
        </message>
        <message>
            <source>Restart</source>
            <translation>重启</translation>
        </message>
        <message>
            <source>Restarts: %1.</source>
            <translation>重启次数：%1。</translation>
        </message>
        <message>
            <source>Restore</source>
            <translation>恢复</translation>
        </message>
        <message>
            <source>Restore its voltage before any job uses it.</source>
            <translation>在任何作业使用该芯片之前，请先恢复其电压。</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>结果</translation>
        </message>
        <message>
            <source>Results in %1: %2 new, %3 completed, %4 known already.</source>
            <translation>%1中的结果：新增 %2 条，补全 %3 条，已有 %4 条。</translation>
        </message>
        <message>
            <source>Results in files, or another history</source>
            <translation>文件中的结果，或另一份历史记录</translation>
        </message>
        <message>
            <source>Results of the tests: %1.</source>
            <translation>测试结果：%1。</translation>
        </message>
        <message>
            <source>Results that count for no chip: %1, of which %2 failed. Import them again with what their files lack: the host (--host), the chips (--physical-ids) or the date (--time).</source>
            <translation>有 %1 条结果无法对应到芯片，其中 %2 条未通过。请补上文件中缺少的信息后重新导入：主机（--host）、芯片（--physical-ids）或日期（--time）。</translation>
        </message>
        <message>
            <source>Results whose files have no date: %1. A copy of such a file is another run, unless you give the date (--time).</source>
            <translation>有 %1 条结果的文件未注明日期。若不指定日期（--time），此类文件的副本会被视为另一条测试记录。</translation>
        </message>
        <message>
            <source>Resume from a checkpoint before it, with a lower learning rate or a longer warm-up. If the same settings train well elsewhere, compare the two curves.</source>
            <translation>从它之前的 Checkpoint 恢复，并降低学习率或延长预热。如果同样的设置在别处训练正常，请对比两条曲线。</translation>
        </message>
        <message>
            <source>Resume from a checkpoint before it. If it comes again, look at that batch, lower the learning rate or clip the gradients; if not, suspect the hardware.</source>
            <translation>从它之前的 Checkpoint 恢复。如果再次出现，请检查该批数据、降低学习率或裁剪梯度；如果不再出现，应怀疑硬件。</translation>
        </message>
        <message>
            <source>Resume from a checkpoint before step %1, and dump that step on all ranks with msprobe; Faultline then names the call in which NaN began. If it comes at the same step again, look at the data and the code; if not, suspect the hardware.</source>
            <translation>从 Step %1 之前的 Checkpoint 恢复，并用 msprobe 在所有 Rank 上 Dump 该 Step，Faultline 就能指出 NaN 始于哪个调用。如果在同一个 Step 再次出现，请检查数据和代码；否则应怀疑硬件。</translation>
        </message>
        <message>
            <source>Review the set and wait flags between the unit that writes the buffer and the one that reads it.</source>
            <translation>检查写缓冲区的单元与读缓冲区的单元之间的 set flag 和 wait flag。</translation>
        </message>
        <message>
            <source>RoCE gave up resending on a link of %1. The fault may lie at either end, or in a switch.</source>
            <translation>RoCE 在 %1 的链路上重传超次。故障可能在任意一端，也可能在交换机。</translation>
        </message>
        <message>
            <source>Role</source>
            <translation>角色</translation>
        </message>
        <message>
            <source>Roofline</source>
            <translation>Roofline</translation>
        </message>
        <message>
            <source>Roofline of %1: TFLOPS over operations per byte</source>
            <translation>%1 的 Roofline：TFLOPS 与每字节运算数</translation>
        </message>
        <message>
            <source>Round %1 of %2: %3</source>
            <translation>第 %1/%2 轮：%3</translation>
        </message>
        <message>
            <source>Round %1 of %2: %3 on chip %4</source>
            <translation>第 %1/%2 轮：在芯片 %4 上运行 %3</translation>
        </message>
        <message>
            <source>Row %1, column %2
%3</source>
            <translation>第 %1 行，第 %2 列
%3</translation>
        </message>
        <message>
            <source>Rows</source>
            <translation>行数</translation>
        </message>
        <message>
            <source>Rows for each capture, or single kernels in all; 0 for all. Default: 15 as text, else all, or 1000 kernels</source>
            <translation>每次采集的行数，逐个列出 Kernel 时为总行数；0 表示全部。默认：文本格式为 15，其他格式为全部或 1000 个 Kernel</translation>
        </message>
        <message>
            <source>Rows that are cut off or not understood: %1.</source>
            <translation>被截断或无法识别的行：%1。</translation>
        </message>
        <message>
            <source>Rows: %1, in %2.</source>
            <translation>共 %1 行，用时 %2。</translation>
        </message>
        <message>
            <source>Rule</source>
            <translation>规则</translation>
        </message>
        <message>
            <source>Run</source>
            <translation>运行</translation>
        </message>
        <message>
            <source>Run %1 (%2) on chip %3 of %4, %5.</source>
            <translation>在 %4 的芯片 %3 上运行 %1（%2），共 %5。</translation>
        </message>
        <message>
            <source>Run %1 (%2) on chips %3 of %4, %5.</source>
            <translation>在 %4 的芯片 %3 上运行 %1（%2），共 %5。</translation>
        </message>
        <message>
            <source>Run a Test…</source>
            <translation>运行测试…</translation>
        </message>
        <message>
            <source>Run a command and stream its records; the window shows them as they come</source>
            <translation>运行命令并流式传回记录，窗口会实时显示</translation>
        </message>
        <message>
            <source>Run a command under msprof</source>
            <translation>通过 msprof 运行命令</translation>
        </message>
        <message>
            <source>Run a command under msprof op, and say why one of its kernels is slow</source>
            <translation>在 msprof op 下运行命令，并说明其中某个算子为什么慢</translation>
        </message>
        <message>
            <source>Run a stress test</source>
            <translation>运行压力测试</translation>
        </message>
        <message>
            <source>Run a stress test on this chip</source>
            <translation>对此芯片运行压力测试</translation>
        </message>
        <message>
            <source>Run a test on an idle host, or import the results of torch_npu, asys diagnose or ascend-dmi. Faults are entered when you open their logs.</source>
            <translation>在空闲主机上运行测试，或导入 torch_npu、asys diagnose、ascend-dmi 的结果。打开故障日志时，故障会自动记入。</translation>
        </message>
        <message>
            <source>Run again under asys launch, with the kernel's asserts compiled in, to get the message behind the trap.</source>
            <translation>编译 Kernel 时启用断言，再用 asys launch 重新运行，以获取 trap 对应的消息。</translation>
        </message>
        <message>
            <source>Run again with ASCEND_LAUNCH_BLOCKING=1, so that the Python traceback stops at the failing operator.</source>
            <translation>设置 ASCEND_LAUNCH_BLOCKING=1 后重新运行，让 Python 调用栈停在出错的算子处。</translation>
        </message>
        <message>
            <source>Run again with PYTHONFAULTHANDLER=1, and read the stack above the launcher's notice. Its first frame outside the system's libraries is the suspect.</source>
            <translation>设置 PYTHONFAULTHANDLER=1 后重新运行，查看启动器提示上方的调用栈。系统库之外的第一帧最可疑。</translation>
        </message>
        <message>
            <source>Run both forms alone on the same inputs, and compare their arguments.</source>
            <translation>用相同的输入分别单独运行两种实现，并对比它们的参数。</translation>
        </message>
        <message>
            <source>Run both in float32. If they then agree, the difference is rounding.</source>
            <translation>两边都用 float32 运行。如果结果一致，差异就来自舍入。</translation>
        </message>
        <message>
            <source>Run dmesg -T on that host, and look for "Killed process". In a container, check its memory limit too.</source>
            <translation>请在该主机上运行 dmesg -T 并查找“Killed process”。如果在容器中，还要检查容器的内存上限。</translation>
        </message>
        <message>
            <source>Run npu-smi info there, and look for the cause in dmesg.</source>
            <translation>请在该主机上运行 npu-smi info，并在 dmesg 中查找原因。</translation>
        </message>
        <message>
            <source>Run read-only SQL</source>
            <translation>执行只读 SQL</translation>
        </message>
        <message>
            <source>Run sudo usermod -aG %1 %2, and log in again.</source>
            <translation>请运行 sudo usermod -aG %1 %2，然后重新登录。</translation>
        </message>
        <message>
            <source>Run the checks</source>
            <translation>运行检查</translation>
        </message>
        <message>
            <source>Run the commands below</source>
            <translation>运行下方的命令</translation>
        </message>
        <message>
            <source>Run the job again. If it fails the same way, reset the chip.</source>
            <translation>重新运行作业。如果出现同样的错误，请复位芯片。</translation>
        </message>
        <message>
            <source>Run the same job on another device. An error that stays with one chip is hardware; one that follows the job is software.</source>
            <translation>换一个设备运行同一作业。错误跟着芯片走是硬件问题，跟着作业走则是软件问题。</translation>
        </message>
        <message>
            <source>Run this call alone on the same inputs, against float32 on a CPU.</source>
            <translation>用相同的输入单独运行此调用，并与 CPU 上的 float32 结果对比。</translation>
        </message>
        <message>
            <source>Run with --help for more information.</source>
            <translation>使用 --help 查看用法。</translation>
        </message>
        <message>
            <source>Running requests</source>
            <translation>运行中的请求</translation>
        </message>
        <message>
            <source>Running the checks</source>
            <translation>正在执行检查</translation>
        </message>
        <message>
            <source>Running the checks…</source>
            <translation>正在运行检查…</translation>
        </message>
        <message>
            <source>Running the job, and then collecting</source>
            <translation>正在运行作业，随后收集</translation>
        </message>
        <message>
            <source>Running the query</source>
            <translation>正在运行查询</translation>
        </message>
        <message>
            <source>Running…</source>
            <translation>正在运行…</translation>
        </message>
        <message>
            <source>Runs</source>
            <translation>运行记录</translation>
        </message>
        <message>
            <source>Runs a command and shows its kernels, calls, collectives and MSTX ranges as they come. Stop ends the job.</source>
            <translation>运行命令，并实时显示其 Kernel、调用、集合通信和 MSTX 区间。点击“停止”会结束作业。</translation>
        </message>
        <message>
            <source>Runs a command under msprof op, and says why one of its kernels is slow. The command runs to its end, so give it a short input.</source>
            <translation>在 msprof op 下运行命令，并说明其中某个算子为什么慢。命令会运行到结束，请使用较短的输入。</translation>
        </message>
        <message>
            <source>Runs a command under msprof. That does not see the marks of torch_npu.npu.mstx; Steps and Live do.</source>
            <translation>在 msprof 下运行命令。此方式采集不到 torch_npu.npu.mstx 的标记，“Step”和“实时”方式则可以。</translation>
        </message>
        <message>
            <source>Runs on unknown chips: %1.</source>
            <translation>未知芯片上的测试记录：%1 条。</translation>
        </message>
        <message>
            <source>Runs removed: %1</source>
            <translation>已删除的测试记录：%1</translation>
        </message>
        <message>
            <source>Runs: %1. Faults in jobs: %2.</source>
            <translation>测试记录：%1 条。作业中的故障：%2 个。</translation>
        </message>
        <message>
            <source>Runtime says</source>
            <translation>Runtime 报告</translation>
        </message>
        <message>
            <source>S&amp;econds</source>
            <translation>秒数(&amp;E)</translation>
        </message>
        <message>
            <source>SDMA (GB/s)</source>
            <translation>SDMA（GB/s）</translation>
        </message>
        <message>
            <source>SEQ instructions came in a forbidden order</source>
            <translation>SEQ 指令顺序非法</translation>
        </message>
        <message>
            <source>SIMT access to global memory got a bus error: unmapped address or silent remote device</source>
            <translation>SIMT 访问全局内存时出现总线错误：地址未映射或远端设备无响应</translation>
        </message>
        <message>
            <source>SIMT divergence stack overflow: branches or loops nested too deeply</source>
            <translation>SIMT 分支栈上溢：分支或循环嵌套过深</translation>
        </message>
        <message>
            <source>SIMT divergence stack underflow (suspect the compiler)</source>
            <translation>SIMT 分支栈下溢（疑似编译器问题）</translation>
        </message>
        <message>
            <source>SIMT stack overflow: too much local data</source>
            <translation>SIMT 栈溢出：局部数据过多</translation>
        </message>
        <message>
            <source>SIMT warps finished in different ways (join versus end)</source>
            <translation>SIMT 各 warp 的结束方式不一致（有的 join，有的 end）</translation>
        </message>
        <message>
            <source>SQL</source>
            <translation>SQL</translation>
        </message>
        <message>
            <source>SQL error: %1</source>
            <translation>SQL 错误：%1</translation>
        </message>
        <message>
            <source>SQZN operand has a forbidden value</source>
            <translation>SQZN 操作数取值非法</translation>
        </message>
        <message>
            <source>Save &amp;As…</source>
            <translation>另存为(&amp;A)…</translation>
        </message>
        <message>
            <source>Save As…</source>
            <translation>另存为…</translation>
        </message>
        <message>
            <source>Save a case with its notes as one file, to send or to keep</source>
            <translation>将工程连同笔记保存为单个文件，便于发送或存档</translation>
        </message>
        <message>
            <source>Save as HTML…</source>
            <translation>另存为 HTML…</translation>
        </message>
        <message>
            <source>Save as Markdown…</source>
            <translation>另存为 Markdown…</translation>
        </message>
        <message>
            <source>Save as PDF…</source>
            <translation>另存为 PDF…</translation>
        </message>
        <message>
            <source>Save as PNG…</source>
            <translation>保存为 PNG…</translation>
        </message>
        <message>
            <source>Save less often, in the background, or to faster storage.</source>
            <translation>降低保存频率、改为后台保存，或换用更快的存储。</translation>
        </message>
        <message>
            <source>Save the case with its notes</source>
            <translation>保存工程及其笔记</translation>
        </message>
        <message>
            <source>Save the chart</source>
            <translation>保存图表</translation>
        </message>
        <message>
            <source>Save the chip's report</source>
            <translation>保存芯片报告</translation>
        </message>
        <message>
            <source>Save the rank table</source>
            <translation>保存 Rank Table</translation>
        </message>
        <message>
            <source>Save the report</source>
            <translation>保存报告</translation>
        </message>
        <message>
            <source>Save…</source>
            <translation>保存…</translation>
        </message>
        <message>
            <source>Saving checkpoints</source>
            <translation>保存 Checkpoint</translation>
        </message>
        <message>
            <source>Say what a status code, error word or health event means</source>
            <translation>解释状态码、错误字或健康事件的含义</translation>
        </message>
        <message>
            <source>Say whether a chip is bad, and why</source>
            <translation>判断芯片是否有问题并说明原因</translation>
        </message>
        <message>
            <source>Say whether the job failed, and why</source>
            <translation>说明作业是否失败及其原因</translation>
        </message>
        <message>
            <source>Say why the job is slow and what to fix first</source>
            <translation>指出作业慢的原因，以及应先解决什么</translation>
        </message>
        <message>
            <source>Scalar</source>
            <translation>Scalar</translation>
        </message>
        <message>
            <source>Schedule</source>
            <translation>调度</translation>
        </message>
        <message>
            <source>Scheduler</source>
            <translation>调度器</translation>
        </message>
        <message>
            <source>Schema</source>
            <translation>Schema</translation>
        </message>
        <message>
            <source>Scroll the lanes</source>
            <translation>滚动泳道</translation>
        </message>
        <message>
            <source>Search</source>
            <translation>搜索</translation>
        </message>
        <message>
            <source>Search slices</source>
            <translation>搜索事件</translation>
        </message>
        <message>
            <source>Search slices (Ctrl+F)</source>
            <translation>搜索事件（Ctrl+F）</translation>
        </message>
        <message>
            <source>Searching the slices</source>
            <translation>正在搜索事件</translation>
        </message>
        <message>
            <source>Searching…</source>
            <translation>正在搜索…</translation>
        </message>
        <message>
            <source>Second</source>
            <translation>第二个</translation>
        </message>
        <message>
            <source>Second baseline</source>
            <translation>第二基线</translation>
        </message>
        <message>
            <source>Sections</source>
            <translation>章节</translation>
        </message>
        <message>
            <source>See --atol</source>
            <translation>见 --atol</translation>
        </message>
        <message>
            <source>See below. Default: aic</source>
            <translation>见下文。默认：aic</translation>
        </message>
        <message>
            <source>See the NPUs</source>
            <translation>查看 NPU</translation>
        </message>
        <message>
            <source>See whether that process was killed or crashed: look in the host's kernel log and the scheduler's. If it lived on, check its link.</source>
            <translation>查看主机内核日志和调度器日志，确认该进程是否被终止或已崩溃。如果进程当时仍在运行，请检查其链路。</translation>
        </message>
        <message>
            <source>Segment</source>
            <translation>内存段</translation>
        </message>
        <message>
            <source>Segments</source>
            <translation>内存段</translation>
        </message>
        <message>
            <source>Select</source>
            <translation>选择</translation>
        </message>
        <message>
            <source>Select a line to read it whole.</source>
            <translation>选择一行以查看完整内容。</translation>
        </message>
        <message>
            <source>Select a range</source>
            <translation>选择区间</translation>
        </message>
        <message>
            <source>Select a slice</source>
            <translation>选择事件</translation>
        </message>
        <message>
            <source>Select this slice on the timeline and zoom to it</source>
            <translation>在时间线上选中此事件并缩放到该处</translation>
        </message>
        <message>
            <source>Selected: %1</source>
            <translation>已选择：%1</translation>
        </message>
        <message>
            <source>Self Time</source>
            <translation>自身耗时</translation>
        </message>
        <message>
            <source>Self-test of the AI Cores, on a 950</source>
            <translation>AI Core 自检，适用于 950</translation>
        </message>
        <message>
            <source>Sequence</source>
            <translation>序号</translation>
        </message>
        <message>
            <source>Serial Number</source>
            <translation>序列号</translation>
        </message>
        <message>
            <source>Serial number</source>
            <translation>序列号</translation>
        </message>
        <message>
            <source>Series</source>
            <translation>序列</translation>
        </message>
        <message>
            <source>Serve: a running vLLM server</source>
            <translation>服务：运行中的 vLLM 服务</translation>
        </message>
        <message>
            <source>Server ids</source>
            <translation>服务器 ID</translation>
        </message>
        <message>
            <source>Set %1=expandable_segments:True.</source>
            <translation>请设置 %1=expandable_segments:True。</translation>
        </message>
        <message>
            <source>Set PYTORCH_NPU_ALLOC_CONF=expandable_segments:True.</source>
            <translation>设置 PYTORCH_NPU_ALLOC_CONF=expandable_segments:True。</translation>
        </message>
        <message>
            <source>Set or clear the base slice</source>
            <translation>设置或清除基准事件</translation>
        </message>
        <message>
            <source>Set torch_npu.npu.set_compile_mode(jit_compile=False).</source>
            <translation>设置 torch_npu.npu.set_compile_mode(jit_compile=False)。</translation>
        </message>
        <message>
            <source>Settings for debugging</source>
            <translation>调试用的设置</translation>
        </message>
        <message>
            <source>Several chips rarely fail at once, so look at the data, the weights and the code first.</source>
            <translation>多个芯片很少同时故障，请先检查数据、权重和代码。</translation>
        </message>
        <message>
            <source>Severity</source>
            <translation>严重程度</translation>
        </message>
        <message>
            <source>Shape</source>
            <translation>形状</translation>
        </message>
        <message>
            <source>Shape A</source>
            <translation>形状 A</translation>
        </message>
        <message>
            <source>Shape B</source>
            <translation>形状 B</translation>
        </message>
        <message>
            <source>Share</source>
            <translation>占比</translation>
        </message>
        <message>
            <source>Share of the Peak</source>
            <translation>占峰值比例</translation>
        </message>
        <message>
            <source>Share of the Step</source>
            <translation>占 Step 比例</translation>
        </message>
        <message>
            <source>Share of the capacity</source>
            <translation>占容量比例</translation>
        </message>
        <message>
            <source>Share of the kernel time (%1)</source>
            <translation>Kernel 耗时占比（%1）</translation>
        </message>
        <message>
            <source>Sharing a resource between processes failed</source>
            <translation>进程间共享资源失败</translation>
        </message>
        <message>
            <source>Short for --by gap</source>
            <translation>--by gap 的简写</translation>
        </message>
        <message>
            <source>Short for --format json</source>
            <translation>--format json 的简写</translation>
        </message>
        <message>
            <source>Show</source>
            <translation>显示</translation>
        </message>
        <message>
            <source>Show all %1 failures</source>
            <translation>查看全部 %1 个故障</translation>
        </message>
        <message>
            <source>Show in Logs</source>
            <translation>在日志中显示</translation>
        </message>
        <message>
            <source>Show in Timeline</source>
            <translation>在时间线中显示</translation>
        </message>
        <message>
            <source>Show in the log</source>
            <translation>在日志中查看</translation>
        </message>
        <message>
            <source>Show it</source>
            <translation>查看</translation>
        </message>
        <message>
            <source>Show its batches</source>
            <translation>查看其 Batch</translation>
        </message>
        <message>
            <source>Show its instances</source>
            <translation>查看各次执行</translation>
        </message>
        <message>
            <source>Show its shapes</source>
            <translation>查看各 Shape</translation>
        </message>
        <message>
            <source>Show or Hide the &amp;List of Notes</source>
            <translation>显示或隐藏笔记列表(&amp;L)</translation>
        </message>
        <message>
            <source>Show or hide flows: %1</source>
            <translation>显示或隐藏连线：%1</translation>
        </message>
        <message>
            <source>Show or hide the list of notes (Ctrl+Shift+N)</source>
            <translation>显示或隐藏笔记列表（Ctrl+Shift+N）</translation>
        </message>
        <message>
            <source>Show the Demo's Chips</source>
            <translation>显示演示芯片</translation>
        </message>
        <message>
            <source>Show the capture</source>
            <translation>查看采集</translation>
        </message>
        <message>
            <source>Show the chips</source>
            <translation>查看芯片</translation>
        </message>
        <message>
            <source>Show the communication</source>
            <translation>查看通信</translation>
        </message>
        <message>
            <source>Show the cores</source>
            <translation>查看各核</translation>
        </message>
        <message>
            <source>Show the curves</source>
            <translation>查看曲线</translation>
        </message>
        <message>
            <source>Show the details</source>
            <translation>查看详情</translation>
        </message>
        <message>
            <source>Show the elements</source>
            <translation>查看各元素</translation>
        </message>
        <message>
            <source>Show the hidden lanes</source>
            <translation>显示隐藏的泳道</translation>
        </message>
        <message>
            <source>Show the import report</source>
            <translation>查看导入报告</translation>
        </message>
        <message>
            <source>Show the lines</source>
            <translation>查看代码行</translation>
        </message>
        <message>
            <source>Show the memory snapshot</source>
            <translation>查看内存快照</translation>
        </message>
        <message>
            <source>Show the offset of each host, and the error that remains</source>
            <translation>显示各主机的偏移和残余误差</translation>
        </message>
        <message>
            <source>Show the pipes</source>
            <translation>查看流水线</translation>
        </message>
        <message>
            <source>Show the roofline</source>
            <translation>查看 Roofline</translation>
        </message>
        <message>
            <source>Show the segments</source>
            <translation>查看内存段</translation>
        </message>
        <message>
            <source>Show the slowest of them</source>
            <translation>查看其中最慢的</translation>
        </message>
        <message>
            <source>Show the source code</source>
            <translation>查看源代码</translation>
        </message>
        <message>
            <source>Show the steps</source>
            <translation>查看 Step</translation>
        </message>
        <message>
            <source>Show the whole time (Ctrl+0)</source>
            <translation>显示完整时间范围（Ctrl+0）</translation>
        </message>
        <message>
            <source>Show what grows</source>
            <translation>查看增长来源</translation>
        </message>
        <message>
            <source>Show what holds it</source>
            <translation>查看占用者</translation>
        </message>
        <message>
            <source>Signal 11 (SIGSEGV) means that the process crashed on a CPU.</source>
            <translation>信号 11（SIGSEGV）表示进程在 CPU 上崩溃。</translation>
        </message>
        <message>
            <source>Signal 15 (SIGTERM) means that a user, a launcher or a scheduler ended the process.</source>
            <translation>信号 15（SIGTERM）表示用户、启动器或调度器结束了该进程。</translation>
        </message>
        <message>
            <source>Signal 2 (SIGINT) means that somebody interrupted the process, as with Ctrl+C.</source>
            <translation>信号 2（SIGINT）表示有人中断了该进程，例如按了 Ctrl+C。</translation>
        </message>
        <message>
            <source>Signal 6 (SIGABRT) means that the process stopped itself; the lines above may say why.</source>
            <translation>信号 6（SIGABRT）表示进程自行中止；上面的几行可能说明了原因。</translation>
        </message>
        <message>
            <source>Signal 7 (SIGBUS) is a bad memory access, often because /dev/shm is too small.</source>
            <translation>信号 7（SIGBUS）是非法内存访问，常因 /dev/shm 太小。</translation>
        </message>
        <message>
            <source>Signal 9 (SIGKILL) often means that the host or the container ran out of memory; dmesg tells.</source>
            <translation>信号 9（SIGKILL）常表示主机或容器内存不足，可查看 dmesg 确认。</translation>
        </message>
        <message>
            <source>Signal quality of the links</source>
            <translation>链路信号质量</translation>
        </message>
        <message>
            <source>Signature</source>
            <translation>故障特征</translation>
        </message>
        <message>
            <source>Similar links</source>
            <translation>同类链路</translation>
        </message>
        <message>
            <source>Simulate</source>
            <translation>仿真</translation>
        </message>
        <message>
            <source>Simulate this chip, such as Ascend910B4</source>
            <translation>仿真此芯片，如 Ascend910B4</translation>
        </message>
        <message>
            <source>Simulated</source>
            <translation>仿真</translation>
        </message>
        <message>
            <source>Since the start of the case, such as 1.5s or 200ms; without a unit, a ts</source>
            <translation>距工程起点的时间，如 1.5s 或 200ms；不带单位则为 ts</translation>
        </message>
        <message>
            <source>Single kernels</source>
            <translation>Kernel 明细</translation>
        </message>
        <message>
            <source>Size</source>
            <translation>大小</translation>
        </message>
        <message>
            <source>Skipped</source>
            <translation>已跳过</translation>
        </message>
        <message>
            <source>Skipped checks</source>
            <translation>已跳过的检查</translation>
        </message>
        <message>
            <source>Skipped steps</source>
            <translation>跳过的 Step</translation>
        </message>
        <message>
            <source>Skipped: needs %1  [%2]</source>
            <translation>已跳过：需要%1  [%2]</translation>
        </message>
        <message>
            <source>Skipped: needs %1.</source>
            <translation>已跳过：需要%1。</translation>
        </message>
        <message>
            <source>Skipped: this torch_npu tests a device once an hour at most.</source>
            <translation>已跳过：此版本的 torch_npu 对同一设备每小时最多测试一次。</translation>
        </message>
        <message>
            <source>Skipped: too little device memory was free.</source>
            <translation>已跳过：设备的空闲内存不足。</translation>
        </message>
        <message>
            <source>Slice</source>
            <translation>事件</translation>
        </message>
        <message>
            <source>Slice %1 at %2</source>
            <translation>位于 %2 的事件 %1</translation>
        </message>
        <message>
            <source>Slice Detail</source>
            <translation>事件详情</translation>
        </message>
        <message>
            <source>Slice List</source>
            <translation>事件列表</translation>
        </message>
        <message>
            <source>Slice id</source>
            <translation>事件 ID</translation>
        </message>
        <message>
            <source>Slice to range, and back</source>
            <translation>在事件与区间之间切换</translation>
        </message>
        <message>
            <source>Slices</source>
            <translation>事件</translation>
        </message>
        <message>
            <source>Slot</source>
            <translation>槽位</translation>
        </message>
        <message>
            <source>Slot unknown</source>
            <translation>槽位未知</translation>
        </message>
        <message>
            <source>Slow batches and checkpoints are not counted.</source>
            <translation>加载缓慢的 Batch 和 Checkpoint 未计入。</translation>
        </message>
        <message>
            <source>Slow rank</source>
            <translation>慢卡</translation>
        </message>
        <message>
            <source>Slow rank: the other ranks wait for %1</source>
            <translation>慢卡：其他 Rank 都在等待 %1</translation>
        </message>
        <message>
            <source>Slowest rank</source>
            <translation>最慢的 Rank</translation>
        </message>
        <message>
            <source>Small packets</source>
            <translation>小包</translation>
        </message>
        <message>
            <source>Smooth</source>
            <translation>平滑</translation>
        </message>
        <message>
            <source>Smoothed</source>
            <translation>平滑后</translation>
        </message>
        <message>
            <source>Snapshot</source>
            <translation>内存快照</translation>
        </message>
        <message>
            <source>Software</source>
            <translation>软件</translation>
        </message>
        <message>
            <source>Software can cause this too, so it does not prove a bad chip. Look at that chip's history, run `faultline stress run` on it, and see whether the fault follows the chip or the data.</source>
            <translation>软件问题也会导致这种现象，因此不能据此断定芯片故障。请查看该芯片的历史记录，对它执行 `faultline stress run`，并观察故障是跟随芯片还是跟随数据。</translation>
        </message>
        <message>
            <source>Some have DOUBLE inputs.</source>
            <translation>其中一些的输入为 DOUBLE。</translation>
        </message>
        <message>
            <source>Some requests get their tokens slowly</source>
            <translation>部分请求产生 token 较慢</translation>
        </message>
        <message>
            <source>Some transfers are much slower than similar ones</source>
            <translation>部分传输明显慢于同类传输</translation>
        </message>
        <message>
            <source>Something besides PyTorch holds much of the device</source>
            <translation>PyTorch 之外的对象占用了大量设备内存</translation>
        </message>
        <message>
            <source>Source</source>
            <translation>来源</translation>
        </message>
        <message>
            <source>Source code</source>
            <translation>源码</translation>
        </message>
        <message>
            <source>Source line</source>
            <translation>源代码行</translation>
        </message>
        <message>
            <source>Source lines</source>
            <translation>源码行</translation>
        </message>
        <message>
            <source>Sources</source>
            <translation>数据源</translation>
        </message>
        <message>
            <source>Sources that the case holds unchanged are not read again; one that has changed replaces its earlier import.</source>
            <translation>工程中已有且未变化的数据源不会重新读取；有变化的数据源会替换先前导入的内容。</translation>
        </message>
        <message>
            <source>Speed</source>
            <translation>速度</translation>
        </message>
        <message>
            <source>Split the work into %1 blocks, or a multiple of that. In the tiling function, take the count from the platform.</source>
            <translation>把任务切成 %1 个 Block 或其整数倍。在 Tiling 函数中从平台信息获取核数。</translation>
        </message>
        <message>
            <source>Spread the busy experts over the ranks, or keep copies of them on several ranks.</source>
            <translation>把繁忙的专家分散到各个 Rank，或在多个 Rank 上保留它们的副本。</translation>
        </message>
        <message>
            <source>Spread the tiles evenly, so that the remainder does not fall on a few blocks.</source>
            <translation>均匀分配各分块，避免余数集中在少数 Block 上。</translation>
        </message>
        <message>
            <source>Stacks: of a job that hangs</source>
            <translation>调用栈：卡死的作业</translation>
        </message>
        <message>
            <source>Stage</source>
            <translation>Stage</translation>
        </message>
        <message>
            <source>Stage %1</source>
            <translation>Stage %1</translation>
        </message>
        <message>
            <source>Stage %1 against stage %2, in one step.</source>
            <translation>Stage %1 与 Stage %2 在一个 Step 中的对比。</translation>
        </message>
        <message>
            <source>Stage %1 computes</source>
            <translation>Stage %1 的计算</translation>
        </message>
        <message>
            <source>Stage in</source>
            <translation>暂存位置</translation>
        </message>
        <message>
            <source>Stages</source>
            <translation>Stage</translation>
        </message>
        <message>
            <source>Stages and micro-batches</source>
            <translation>Stage 与 Micro-batch</translation>
        </message>
        <message>
            <source>Standard</source>
            <translation>标准</translation>
        </message>
        <message>
            <source>Standard input cannot be saved to a temporary file: %1</source>
            <translation>无法将标准输入保存到临时文件：%1</translation>
        </message>
        <message>
            <source>Start</source>
            <translation>开始</translation>
        </message>
        <message>
            <source>Start (raw timestamp)</source>
            <translation>开始（原始时间戳）</translation>
        </message>
        <message>
            <source>Start Time</source>
            <translation>开始时间</translation>
        </message>
        <message>
            <source>Start and stop the profiler of a running vLLM server</source>
            <translation>启动和停止运行中的 vLLM 服务的 Profiler</translation>
        </message>
        <message>
            <source>Start each collective early on a stream of its own, so that other kernels run beside it, or join small ones.</source>
            <translation>在独立的 Stream 上尽早发起集合通信，让其他 Kernel 与之并行，或合并小的集合通信。</translation>
        </message>
        <message>
            <source>Start from the quoted line, and read the lines around it on the Logs page or in the file.</source>
            <translation>从引用的那一行入手，在“日志”页或文件中阅读它前后的行。</translation>
        </message>
        <message>
            <source>Start the Test</source>
            <translation>开始测试</translation>
        </message>
        <message>
            <source>Start? Type yes:</source>
            <translation>是否开始？确认请输入 yes：</translation>
        </message>
        <message>
            <source>Starting it takes much of its time</source>
            <translation>启动开销占了大部分时间</translation>
        </message>
        <message>
            <source>State</source>
            <translation>状态</translation>
        </message>
        <message>
            <source>Static memory</source>
            <translation>静态内存</translation>
        </message>
        <message>
            <source>Statistics of MSTX ranges by domain and name, per rank</source>
            <translation>按域和名称统计各 Rank 的 MSTX 区间</translation>
        </message>
        <message>
            <source>Statistics of kernels and framework operators, per rank</source>
            <translation>统计各 Rank 的 Kernel 和框架算子</translation>
        </message>
        <message>
            <source>Status</source>
            <translation>状态</translation>
        </message>
        <message>
            <source>Steers the others</source>
            <translation>控制其他流水线</translation>
        </message>
        <message>
            <source>Step</source>
            <translation>Step</translation>
        </message>
        <message>
            <source>Step #%1</source>
            <translation>Step #%1</translation>
        </message>
        <message>
            <source>Step #%1 by rank</source>
            <translation>各 Rank 的 Step #%1</translation>
        </message>
        <message>
            <source>Step #%1 takes %2, as the mean of the ranks. It is longest on %3.</source>
            <translation>Step #%1 的耗时为 %2（各 Rank 的均值），在 %3 上最长。</translation>
        </message>
        <message>
            <source>Step %1</source>
            <translation>Step %1</translation>
        </message>
        <message>
            <source>Step %1 of the dumps, Rank %2: %3</source>
            <translation>Dump 的 Step %1，Rank %2：%3</translation>
        </message>
        <message>
            <source>Step %1 on each rank</source>
            <translation>各 Rank 的 Step %1</translation>
        </message>
        <message>
            <source>Step breakdown</source>
            <translation>Step 耗时拆解</translation>
        </message>
        <message>
            <source>Step time</source>
            <translation>Step 耗时</translation>
        </message>
        <message>
            <source>Step time in seconds</source>
            <translation>Step 耗时（秒）</translation>
        </message>
        <message>
            <source>Step times</source>
            <translation>Step 耗时</translation>
        </message>
        <message>
            <source>Steps</source>
            <translation>Step</translation>
        </message>
        <message>
            <source>Steps #%1 to #%2</source>
            <translation>Step #%1 至 #%2</translation>
        </message>
        <message>
            <source>Steps: of a running torch_npu job</source>
            <translation>Step：运行中的 torch_npu 作业</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>停止</translation>
        </message>
        <message>
            <source>Stop After This Test</source>
            <translation>本次测试后停止</translation>
        </message>
        <message>
            <source>Stop Waiting</source>
            <translation>不再等待</translation>
        </message>
        <message>
            <source>Stop the job and keep new jobs off this device: what it computed near that time may be wrong.</source>
            <translation>停止作业，不要再向此设备调度新作业：它在那段时间的计算结果可能有误。</translation>
        </message>
        <message>
            <source>Stop this long after the first record</source>
            <translation>收到第一条记录后，经过指定秒数即停止</translation>
        </message>
        <message>
            <source>Stopped before all tests had run.</source>
            <translation>测试尚未全部执行即已停止。</translation>
        </message>
        <message>
            <source>Stopping</source>
            <translation>正在停止</translation>
        </message>
        <message>
            <source>Store less to global memory: fuse the next operator, write a narrower type, and align each copy to 512 bytes.</source>
            <translation>减少向全局内存的搬出：融合下一个算子，写出更窄的类型，并让每次搬运按 512 字节对齐。</translation>
        </message>
        <message>
            <source>Store the title, summary, sections, dismissed findings and redaction in the case</source>
            <translation>将标题、摘要、章节、已忽略的问题和脱敏设置保存到工程</translation>
        </message>
        <message>
            <source>Stored</source>
            <translation>存储方式</translation>
        </message>
        <message>
            <source>Stream</source>
            <translation>Stream</translation>
        </message>
        <message>
            <source>Streams that depend on each other cannot both start a capture</source>
            <translation>相互依赖的 Stream 不能同时开始捕获</translation>
        </message>
        <message>
            <source>Stress test</source>
            <translation>压力测试</translation>
        </message>
        <message>
            <source>Stress test %1 on %2: %3. %4</source>
            <translation>压力测试 %1（%2）：%3。%4</translation>
        </message>
        <message>
            <source>Stress test failed</source>
            <translation>压力测试失败</translation>
        </message>
        <message>
            <source>Stress tests found a hardware fault %1 times, last %2.</source>
            <translation>压力测试 %1 次发现硬件故障，最近一次在 %2。</translation>
        </message>
        <message>
            <source>Subcommands</source>
            <translation>子命令</translation>
        </message>
        <message>
            <source>Subject</source>
            <translation>检查内容</translation>
        </message>
        <message>
            <source>Such a pause is often the loading or compiling before a first call. Record a few steps after a warm-up, to see whether it comes again.</source>
            <translation>这类停顿通常是首次调用前的加载或编译。请在预热后采集几个 Step，确认它是否会再次出现。</translation>
        </message>
        <message>
            <source>Such as 2026-03-02 09:14</source>
            <translation>例如 2026-03-02 09:14</translation>
        </message>
        <message>
            <source>Such as 507035, EI0002, 0x800000, "(0, 0x800, 0)", 95 (on a 950) or 0x80E01801</source>
            <translation>如 507035、EI0002、0x800000、"(0, 0x800, 0)"、95（950 上）或 0x80E01801</translation>
        </message>
        <message>
            <source>Such as the number of the request</source>
            <translation>如申请单号</translation>
        </message>
        <message>
            <source>Such copies take %1 of all time in SDMA copies.</source>
            <translation>这类拷贝占全部 SDMA 拷贝耗时的 %1。</translation>
        </message>
        <message>
            <source>Such points: %1.</source>
            <translation>这样的点有 %1 个。</translation>
        </message>
        <message>
            <source>Summary</source>
            <translation>摘要</translation>
        </message>
        <message>
            <source>Summed over all recorded steps.</source>
            <translation>所有已记录 Step 的总和。</translation>
        </message>
        <message>
            <source>Summing up the range</source>
            <translation>正在统计区间</translation>
        </message>
        <message>
            <source>Summing up the range…</source>
            <translation>正在统计区间…</translation>
        </message>
        <message>
            <source>Sums by kind</source>
            <translation>按类别汇总</translation>
        </message>
        <message>
            <source>Sums by name</source>
            <translation>按名称汇总</translation>
        </message>
        <message>
            <source>Sums by name (default) or by kind, or each piece in time order</source>
            <translation>按名称（默认）或类别汇总，或按时间顺序逐段列出</translation>
        </message>
        <message>
            <source>Suspect</source>
            <translation>可疑</translation>
        </message>
        <message>
            <source>Suspect, or worse</source>
            <translation>可疑或更严重</translation>
        </message>
        <message>
            <source>Suspected error in device memory</source>
            <translation>设备内存疑似出错</translation>
        </message>
        <message>
            <source>Suspected error on another device; it can also wrap a local fault</source>
            <translation>其他设备疑似出错；实际也可能是本地故障</translation>
        </message>
        <message>
            <source>Sustained power</source>
            <translation>持续功耗</translation>
        </message>
        <message>
            <source>Switch the alignment of host clocks on or off</source>
            <translation>开启或关闭主机时钟对齐</translation>
        </message>
        <message>
            <source>Symbol</source>
            <translation>符号</translation>
        </message>
        <message>
            <source>Symptom</source>
            <translation>现象</translation>
        </message>
        <message>
            <source>Symptom of</source>
            <translation>所属原因</translation>
        </message>
        <message>
            <source>Symptoms</source>
            <translation>现象</translation>
        </message>
        <message>
            <source>Sync. Ratio</source>
            <translation>同步占比</translation>
        </message>
        <message>
            <source>SyncBatchNorm</source>
            <translation>SyncBatchNorm</translation>
        </message>
        <message>
            <source>SyncBatchNorm synchronizes the ranks in every layer</source>
            <translation>SyncBatchNorm 使各 Rank 在每一层都要同步</translation>
        </message>
        <message>
            <source>Synchronization</source>
            <translation>同步</translation>
        </message>
        <message>
            <source>Synchronization Time</source>
            <translation>同步时间</translation>
        </message>
        <message>
            <source>Synchronization calls</source>
            <translation>同步调用</translation>
        </message>
        <message>
            <source>Synchronization calls leave the device idle</source>
            <translation>同步调用使 Device 空闲</translation>
        </message>
        <message>
            <source>Synchronization, as a share of synchronization and transit.</source>
            <translation>同步时间占同步与传输时间之和的比例。</translation>
        </message>
        <message>
            <source>Synthetic data</source>
            <translation>合成数据</translation>
        </message>
        <message>
            <source>Synthetic data: made up by `faultline demo`, not measured on an NPU.</source>
            <translation>合成数据：由 `faultline demo` 生成，并非在 NPU 上实测。</translation>
        </message>
        <message>
            <source>System</source>
            <translation>系统</translation>
        </message>
        <message>
            <source>TFLOPS</source>
            <translation>TFLOPS</translation>
        </message>
        <message>
            <source>TFLOPS and MFU of kernels and steps, against the chip's peak</source>
            <translation>Kernel 和 Step 的 TFLOPS 与 MFU，并与芯片峰值对比</translation>
        </message>
        <message>
            <source>THE VOLTAGE OF CHIP %1 IS NOT RESTORED. %2</source>
            <translation>【警告】芯片 %1 的电压未恢复！%2</translation>
        </message>
        <message>
            <source>THE VOLTAGE OF CHIP %1 MAY BE CHANGED, since its test is not known to have ended well. Wait until the test has ended. %2</source>
            <translation>【警告】芯片 %1 的电压可能已改变！无法确认其测试是否正常结束，请等待测试结束。%2</translation>
        </message>
        <message>
            <source>TTFT</source>
            <translation>首 token 时延</translation>
        </message>
        <message>
            <source>TTFT of each request, by its arrival</source>
            <translation>各请求的首 token 时延（按到达时间）</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>表格</translation>
        </message>
        <message>
            <source>Table: %1</source>
            <translation>表格：%1</translation>
        </message>
        <message>
            <source>Table: alive at the peak</source>
            <translation>表格：峰值时未释放的分配</translation>
        </message>
        <message>
            <source>Table: allocations</source>
            <translation>表格：分配</translation>
        </message>
        <message>
            <source>Table: bandwidth</source>
            <translation>表格：带宽</translation>
        </message>
        <message>
            <source>Table: by kind</source>
            <translation>表格：按种类</translation>
        </message>
        <message>
            <source>Table: by name</source>
            <translation>表格：按名称</translation>
        </message>
        <message>
            <source>Table: collectives</source>
            <translation>表格：集合通信</translation>
        </message>
        <message>
            <source>Table: each piece</source>
            <translation>表格：逐段明细</translation>
        </message>
        <message>
            <source>Table: groups</source>
            <translation>表格：通信域</translation>
        </message>
        <message>
            <source>Table: growth per step</source>
            <translation>表格：每个 Step 的增长</translation>
        </message>
        <message>
            <source>Table: links</source>
            <translation>表格：链路</translation>
        </message>
        <message>
            <source>Table: longest idle gaps</source>
            <translation>表格：最长的空闲间隙</translation>
        </message>
        <message>
            <source>Table: peaks by component</source>
            <translation>表格：各组件峰值</translation>
        </message>
        <message>
            <source>Table: ranks</source>
            <translation>表格：Rank</translation>
        </message>
        <message>
            <source>Table: steps</source>
            <translation>表格：Step</translation>
        </message>
        <message>
            <source>Tables</source>
            <translation>表</translation>
        </message>
        <message>
            <source>Tables and examples</source>
            <translation>表和示例</translation>
        </message>
        <message>
            <source>Tables: capture, track, slice, arg, flow, counter, kernel, mstx, allocation, step, fault, note;
one for each analysis and view, such as findings, ops and comm_by_link;
and what the profiler computed itself, in vendor_step, vendor_collective and others (see docs/sql.md).
Times are nanoseconds. List a table's columns with --sql 'PRAGMA table_info(kernel)'.</source>
            <translation>表：capture、track、slice、arg、flow、counter、kernel、mstx、allocation、step、fault、note；
每项分析的每个视图各有一张表，如 findings、ops 和 comm_by_link；
Profiler 自行计算的结果位于 vendor_step、vendor_collective 等表中（见 docs/sql.md）。
时间单位为纳秒。可用 --sql 'PRAGMA table_info(kernel)' 列出表的各列。</translation>
        </message>
        <message>
            <source>Take it out of service, and ask for a replacement with its report.</source>
            <translation>请停用该芯片，并凭其报告申请更换。</translation>
        </message>
        <message>
            <source>Take that chip out of the job, look at its history, and confirm it with `faultline stress run`.</source>
            <translation>把该芯片移出作业，查看其历史记录，并用 `faultline stress run` 确认。</translation>
        </message>
        <message>
            <source>Take the MSTX ranges of this name as the steps</source>
            <translation>将此名称的 MSTX 区间作为 Step</translation>
        </message>
        <message>
            <source>Take the Python stacks of a job that hangs with py-spy, and name the rank that holds it up</source>
            <translation>用 py-spy 采集卡死作业的 Python 调用栈，并指出是哪个 Rank 卡住了它</translation>
        </message>
        <message>
            <source>Take the stacks of all ranks with faultline capture stacks while the job still hangs.</source>
            <translation>趁作业仍然卡着，用 faultline capture stacks 采集所有 Rank 的调用栈。</translation>
        </message>
        <message>
            <source>Takes the Python stacks of all ranks of a job that hangs, and names the rank that holds it up. It needs py-spy on the host. The job goes on.</source>
            <translation>采集卡死作业所有 Rank 的 Python 调用栈，并指出是哪个 Rank 卡住了它。主机上需要有 py-spy。作业会继续运行。</translation>
        </message>
        <message>
            <source>Taking stacks</source>
            <translation>正在采集调用栈</translation>
        </message>
        <message>
            <source>Task</source>
            <translation>任务</translation>
        </message>
        <message>
            <source>Teal</source>
            <translation>青色</translation>
        </message>
        <message>
            <source>Temperature</source>
            <translation>温度</translation>
        </message>
        <message>
            <source>Temperature (°C)</source>
            <translation>温度（°C）</translation>
        </message>
        <message>
            <source>Ten times, or not finite</source>
            <translation>十倍以上，或不是有限值</translation>
        </message>
        <message>
            <source>Tensor</source>
            <translation>张量</translation>
        </message>
        <message>
            <source>Tensor Move</source>
            <translation>张量搬运</translation>
        </message>
        <message>
            <source>Tensor addresses</source>
            <translation>张量地址</translation>
        </message>
        <message>
            <source>Tensors</source>
            <translation>张量</translation>
        </message>
        <message>
            <source>Tensors held %1, and %2 more was requested. Only %3 was unused.</source>
            <translation>张量占用 %1，又申请了 %2，而未使用的只有 %3。</translation>
        </message>
        <message>
            <source>Tensors hold %1. The snapshot has no history, so its peak and its growth are unknown.</source>
            <translation>张量占用 %1。快照没有历史记录，无法得知峰值和增长。</translation>
        </message>
        <message>
            <source>Tensors hold %1. These lines allocated most of it:</source>
            <translation>张量占用 %1。大部分由以下代码行分配：</translation>
        </message>
        <message>
            <source>Tensors whose type is unknown or not a plain number are compared byte by byte: %1.</source>
            <translation>类型未知或不是普通数值的张量按字节比较：%1。</translation>
        </message>
        <message>
            <source>Tensors, as numpy.allclose does; exits with 3 if they differ</source>
            <translation>按 numpy.allclose 的规则对比张量；不一致时退出码为 3</translation>
        </message>
        <message>
            <source>Tensors, from the dump</source>
            <translation>张量（来自 Dump）</translation>
        </message>
        <message>
            <source>Tensors, from the log</source>
            <translation>张量（来自日志）</translation>
        </message>
        <message>
            <source>Test</source>
            <translation>测试</translation>
        </message>
        <message>
            <source>Test It…</source>
            <translation>测试此芯片…</translation>
        </message>
        <message>
            <source>Test chips, and keep and assess the history of each</source>
            <translation>测试芯片，保存并评估各芯片的历史记录</translation>
        </message>
        <message>
            <source>Test it while its host is idle.</source>
            <translation>请在主机空闲时测试该芯片。</translation>
        </message>
        <message>
            <source>Test the bandwidth between the two chips on an idle host. If it is slow there too, report it as a hardware fault.</source>
            <translation>在空闲主机上测试这两个芯片之间的带宽。若仍然很慢，请按硬件故障上报。</translation>
        </message>
        <message>
            <source>Test the chip with ascend-dmi --dg -i aicore -s.</source>
            <translation>用 ascend-dmi --dg -i aicore -s 测试芯片。</translation>
        </message>
        <message>
            <source>Test the chips of this machine or a host</source>
            <translation>测试本机或某台主机的芯片</translation>
        </message>
        <message>
            <source>Tested at any time</source>
            <translation>测试时间不限</translation>
        </message>
        <message>
            <source>Testing %1. %2.</source>
            <translation>正在测试 %1。%2。</translation>
        </message>
        <message>
            <source>Testing %1. %2. No further test will start.</source>
            <translation>正在测试 %1。%2。不会再启动新的测试。</translation>
        </message>
        <message>
            <source>Tests found it degraded %1 times, last %2.</source>
            <translation>测试 %1 次发现该芯片劣化，最近一次在 %2。</translation>
        </message>
        <message>
            <source>Tests of its host that failed on a chip that is not known: %1. It may be this chip.</source>
            <translation>其主机上有 %1 次测试在未知芯片上失败，可能就是本芯片。</translation>
        </message>
        <message>
            <source>Tests of its host that failed on a chip that is not known: %1. This chip has passed a test since.</source>
            <translation>其主机上有 %1 次测试在未知芯片上失败。此后本芯片通过了测试。</translation>
        </message>
        <message>
            <source>Tests:
  aic                torch_npu   AI Cores
  hccs               torch_npu   Links between the chips
  stress_detect      asys        AI Cores
  hbm_detect         asys        Memory; 10 minutes by default
  cpu_detect         asys        The chip's CPUs; 10 minutes by default
  aicore_stl_detect  asys        Self-test of the AI Cores, on a 950
  component          asys        One small operator
  aicore             ascend-dmi  AI Cores; 9 to 24 minutes
  hbmStress          ascend-dmi  Memory; 1 to 3 hours, and it may reset the chip
  edp                ascend-dmi  Peak power
  tdp                ascend-dmi  Sustained power
  hbm                ascend-dmi  Memory, without stress
  bandwidth          ascend-dmi  Bandwidth
  aiflops            ascend-dmi  Computing power
  signalQuality      ascend-dmi  Signal quality of the links

Exit status: 0 all passed, 3 a chip failed, 1 a test came to no result or could not start.</source>
            <translation>测试项：
  aic                torch_npu   AI Core
  hccs               torch_npu   芯片间链路
  stress_detect      asys        AI Core
  hbm_detect         asys        内存；默认 10 分钟
  cpu_detect         asys        芯片的 CPU；默认 10 分钟
  aicore_stl_detect  asys        AI Core 自检，适用于 950
  component          asys        单个小算子
  aicore             ascend-dmi  AI Core；9 到 24 分钟
  hbmStress          ascend-dmi  内存；1 到 3 小时，可能复位芯片
  edp                ascend-dmi  峰值功耗
  tdp                ascend-dmi  持续功耗
  hbm                ascend-dmi  内存，不加压
  bandwidth          ascend-dmi  带宽
  aiflops            ascend-dmi  算力
  signalQuality      ascend-dmi  链路信号质量

退出码：0 全部通过，3 有芯片未通过，1 有测试未得出结果或无法启动。</translation>
        </message>
        <message>
            <source>Text</source>
            <translation>内容</translation>
        </message>
        <message>
            <source>Text, for old releases</source>
            <translation>文本（用于旧版本）</translation>
        </message>
        <message>
            <source>That of the new build</source>
            <translation>新版本的文件夹</translation>
        </message>
        <message>
            <source>That range is outside the case, which lasts %1. Give a time since its start with a unit, such as 200ms.</source>
            <translation>该范围在工程之外，工程时长为 %1。请给出带单位的距起点时间，如 200ms。</translation>
        </message>
        <message>
            <source>That time is outside the case, which lasts %1. A time since its start needs a unit, such as 200ms.</source>
            <translation>该时间在工程之外，工程时长为 %1。距起点的时间需要带单位，如 200ms。</translation>
        </message>
        <message>
            <source>The %1 is not fused</source>
            <translation>%1没有融合</translation>
        </message>
        <message>
            <source>The %1 largest blocks, by address</source>
            <translation>最大的 %1 个块（按地址）</translation>
        </message>
        <message>
            <source>The %1 link from place %2 to place %3 of group %4 is slow</source>
            <translation>通信域 %4 中从编号 %2 到编号 %3 的 %1 链路较慢</translation>
        </message>
        <message>
            <source>The %1 link from rank %2 to rank %3 is slow</source>
            <translation>从 Rank %2 到 Rank %3 的 %1 链路较慢</translation>
        </message>
        <message>
            <source>The -1 in --input_shape does not fit the option for dynamic shapes</source>
            <translation>--input_shape 中的 -1 与动态 Shape 参数不匹配</translation>
        </message>
        <message>
            <source>The AI CPU could not load the information that it was sent</source>
            <translation>AI CPU 加载下发的信息失败</translation>
        </message>
        <message>
            <source>The AI CPU reported an error for a data dump</source>
            <translation>AI CPU 执行数据 Dump 时返回错误</translation>
        </message>
        <message>
            <source>The AI CPU reported an error for an action on a model</source>
            <translation>AI CPU 执行模型操作时返回错误</translation>
        </message>
        <message>
            <source>The AI CPU's scheduler could not join its cgroup</source>
            <translation>AI CPU 调度进程加入 cgroup 失败</translation>
        </message>
        <message>
            <source>The AI CPU's scheduler did not start</source>
            <translation>AI CPU 调度进程启动失败</translation>
        </message>
        <message>
            <source>The AI Cores run at neither their rated nor their idle frequency</source>
            <translation>AI Core 的频率既非额定频率，也非空闲频率</translation>
        </message>
        <message>
            <source>The AI Cores run below their rated frequency</source>
            <translation>AI Core 降频运行</translation>
        </message>
        <message>
            <source>The CDQ queue does not exist</source>
            <translation>CDQ 不存在</translation>
        </message>
        <message>
            <source>The CDQ queue was shut down</source>
            <translation>CDQ 已退出</translation>
        </message>
        <message>
            <source>The ONNX model is not complete or not valid</source>
            <translation>ONNX 模型不完整或无效</translation>
        </message>
        <message>
            <source>The SQL text holds no statement.</source>
            <translation>SQL 文本中没有语句。</translation>
        </message>
        <message>
            <source>The VDie ID of npu-smi info -t board</source>
            <translation>npu-smi info -t board 给出的 VDie ID</translation>
        </message>
        <message>
            <source>The action was cancelled</source>
            <translation>操作已取消</translation>
        </message>
        <message>
            <source>The address of a dynamic input is not valid</source>
            <translation>动态输入的地址无效</translation>
        </message>
        <message>
            <source>The allocator took %1 from the driver, but tensors never held more than %2.</source>
            <translation>分配器向驱动申请了 %1，但张量占用从未超过 %2。</translation>
        </message>
        <message>
            <source>The arguments of %1 were overwritten on the device: %2.</source>
            <translation>%1 的参数在设备上被改写：%2。</translation>
        </message>
        <message>
            <source>The arguments that both logs list are equal.</source>
            <translation>两份日志都列出的参数完全相同。</translation>
        </message>
        <message>
            <source>The array given for the result is too small</source>
            <translation>用于存放结果的数组太小</translation>
        </message>
        <message>
            <source>The attempt before had turned to NaN at step %1.</source>
            <translation>上一次尝试在 Step %1 变成了 NaN。</translation>
        </message>
        <message>
            <source>The attributes do not fit the operator</source>
            <translation>属性与算子不匹配</translation>
        </message>
        <message>
            <source>The base ends at step %1, and the new run at step %2.</source>
            <translation>基线结束于 Step %1，新运行结束于 Step %2。</translation>
        </message>
        <message>
            <source>The base holds nothing of this kind to compare.</source>
            <translation>基线中没有可比较的此类数据。</translation>
        </message>
        <message>
            <source>The base itself went wrong: %1.</source>
            <translation>基准本身有问题：%1。</translation>
        </message>
        <message>
            <source>The batch for image preprocessing (AIPP) is empty</source>
            <translation>AIPP 的 Batch 参数为空</translation>
        </message>
        <message>
            <source>The black box's code for an AI Core exception</source>
            <translation>黑匣子中表示 AI Core 异常的错误码</translation>
        </message>
        <message>
            <source>The black box's record may be older than this fault.</source>
            <translation>黑匣子中的记录可能早于本次故障。</translation>
        </message>
        <message>
            <source>The bubble of a pipeline</source>
            <translation>流水线空泡</translation>
        </message>
        <message>
            <source>The bundle may lack files, since asys says: %1</source>
            <translation>故障包可能缺少文件，asys 提示：%1</translation>
        </message>
        <message>
            <source>The bus to the device is down</source>
            <translation>与设备之间的总线已断开</translation>
        </message>
        <message>
            <source>The bytes of the inputs and outputs over the time. Data in a cache counts too.</source>
            <translation>输入输出的字节数除以耗时。缓存中的数据也计算在内。</translation>
        </message>
        <message>
            <source>The call does not work inside a container</source>
            <translation>容器内不支持该调用</translation>
        </message>
        <message>
            <source>The call failed, and trying again will not help</source>
            <translation>调用失败，重试无效</translation>
        </message>
        <message>
            <source>The call is not allowed on a model that is being captured</source>
            <translation>不能对正在捕获的模型执行该调用</translation>
        </message>
        <message>
            <source>The call is not allowed on an event that is part of a capture</source>
            <translation>不能对已被捕获的 Event 执行该调用</translation>
        </message>
        <message>
            <source>The call is not allowed while a graph is being captured</source>
            <translation>捕获图期间不允许此调用</translation>
        </message>
        <message>
            <source>The call is not supported</source>
            <translation>不支持该调用</translation>
        </message>
        <message>
            <source>The call is not supported in this situation</source>
            <translation>当前场景下不支持该调用</translation>
        </message>
        <message>
            <source>The call must be tried again</source>
            <translation>需要重试该调用</translation>
        </message>
        <message>
            <source>The call would have to wait for the device, which is not allowed during a capture</source>
            <translation>该调用会转为同步操作，捕获期间不允许执行</translation>
        </message>
        <message>
            <source>The call would have to wait, and was told not to</source>
            <translation>非阻塞调用无法立即完成</translation>
        </message>
        <message>
            <source>The caller lacks the permission</source>
            <translation>调用方没有权限</translation>
        </message>
        <message>
            <source>The caller may not use this device</source>
            <translation>调用方无权访问该设备</translation>
        </message>
        <message>
            <source>The capacity must be a positive number of GiB.</source>
            <translation>容量必须是正数，单位为 GiB。</translation>
        </message>
        <message>
            <source>The capture has ended.</source>
            <translation>采集已结束。</translation>
        </message>
        <message>
            <source>The capture is done.</source>
            <translation>采集完成。</translation>
        </message>
        <message>
            <source>The capture was started by another thread</source>
            <translation>捕获是由其他线程开始的</translation>
        </message>
        <message>
            <source>The capture was started on another stream</source>
            <translation>捕获是在其他 Stream 上开始的</translation>
        </message>
        <message>
            <source>The case changed while it was fetched.</source>
            <translation>工程在取回过程中发生了变化。</translation>
        </message>
        <message>
            <source>The case does not hold all ranks of the group.</source>
            <translation>工程中没有该通信域的全部 Rank。</translation>
        </message>
        <message>
            <source>The case file, by convention *.faultline</source>
            <translation>工程文件，通常命名为 *.faultline</translation>
        </message>
        <message>
            <source>The case has no MSTX events. To record them, profile with mstx=True in torch_npu's experimental configuration (msprof_tx=True in older releases), or for native code with msprof --msproftx=on.</source>
            <translation>工程中没有 MSTX 事件。要记录这些事件，请在 torch_npu 的 experimental_config 中设置 mstx=True（旧版本为 msprof_tx=True）后采集；原生代码请用 msprof --msproftx=on。</translation>
        </message>
        <message>
            <source>The case has no MSTX range named %1. The command ranges lists those that it has.</source>
            <translation>工程中没有名为 %1 的 MSTX 区间。可用 ranges 命令列出现有区间。</translation>
        </message>
        <message>
            <source>The case has no capture %1. `faultline info` lists them.</source>
            <translation>工程中没有采集 %1。可用 `faultline info` 列出所有采集。</translation>
        </message>
        <message>
            <source>The case has no fault %1. `faultline diagnose` numbers them.</source>
            <translation>工程中没有故障 %1。可用 `faultline diagnose` 查看编号。</translation>
        </message>
        <message>
            <source>The case has no log named %1.</source>
            <translation>工程中没有名为 %1 的日志。</translation>
        </message>
        <message>
            <source>The case has no notes.</source>
            <translation>工程中没有笔记。</translation>
        </message>
        <message>
            <source>The case has no problem %1. `faultline diagnose` numbers them.</source>
            <translation>工程中没有问题 %1。可用 `faultline diagnose` 查看编号。</translation>
        </message>
        <message>
            <source>The case has no rank %1. `faultline info` lists its ranks.</source>
            <translation>工程中没有 Rank %1。可用 `faultline info` 列出所有 Rank。</translation>
        </message>
        <message>
            <source>The case has no slice with the id %1.</source>
            <translation>工程中没有 ID 为 %1 的事件。</translation>
        </message>
        <message>
            <source>The case has no such finding: %1. `faultline findings --json` lists their ids and ranks.</source>
            <translation>工程中没有这项发现：%1。可用 `faultline findings --json` 列出各项发现的 ID 和 Rank。</translation>
        </message>
        <message>
            <source>The case holds no logs</source>
            <translation>此工程没有日志</translation>
        </message>
        <message>
            <source>The case holds no logs.</source>
            <translation>工程中没有日志。</translation>
        </message>
        <message>
            <source>The case holds no timeline to export.</source>
            <translation>工程中没有可导出的时间线。</translation>
        </message>
        <message>
            <source>The case holds no timeline whose start a time with a unit could count from.</source>
            <translation>工程中没有时间线，带单位的时间没有起点可依。</translation>
        </message>
        <message>
            <source>The case is read-only: only queries such as SELECT can run.</source>
            <translation>工程为只读，只能执行 SELECT 等查询。</translation>
        </message>
        <message>
            <source>The case is saved as %1.</source>
            <translation>工程已保存为 %1。</translation>
        </message>
        <message>
            <source>The case is saved as %1. The notes that this file had before are kept in it: %2.</source>
            <translation>工程已保存为 %1。该文件原有的笔记已保留：%2 条。</translation>
        </message>
        <message>
            <source>The case names a kind of problem, %1, that this Faultline does not know.</source>
            <translation>工程中有当前版本的 Faultline 无法识别的问题类型 %1。</translation>
        </message>
        <message>
            <source>The case no longer holds this.</source>
            <translation>工程中已没有此内容。</translation>
        </message>
        <message>
            <source>The check for silent data corruption fired on %1</source>
            <translation>%1 触发了静默数据错误检测</translation>
        </message>
        <message>
            <source>The check for silent data corruption fired on %1 ranks</source>
            <translation>%1 个 Rank 触发了静默数据错误检测</translation>
        </message>
        <message>
            <source>The checks have not run.</source>
            <translation>尚未运行检查。</translation>
        </message>
        <message>
            <source>The checks that could run (%1 of %2) found nothing that slows the job.</source>
            <translation>能够运行的检查（%2 项中的 %1 项）未发现拖慢作业的问题。</translation>
        </message>
        <message>
            <source>The chip</source>
            <translation>芯片信息</translation>
        </message>
        <message>
            <source>The chip computed wrong results.</source>
            <translation>芯片的计算结果有误。</translation>
        </message>
        <message>
            <source>The chip does not support the test.</source>
            <translation>该芯片不支持此测试。</translation>
        </message>
        <message>
            <source>The chip has also reported %1 (event %2).</source>
            <translation>该芯片还上报过：%1（事件 %2）。</translation>
        </message>
        <message>
            <source>The chip ran below its frequency</source>
            <translation>芯片运行频率低于额定值</translation>
        </message>
        <message>
            <source>The chip reported %1 (event %2) while %3 was running.</source>
            <translation>%3 运行期间，芯片上报了：%1（事件 %2）。</translation>
        </message>
        <message>
            <source>The chip reported %1 (event %2).</source>
            <translation>芯片报告了%1（事件 %2）。</translation>
        </message>
        <message>
            <source>The chip that is there now</source>
            <translation>当前在位的芯片</translation>
        </message>
        <message>
            <source>The chip with this die id, serial number or chip id, wherever it sits</source>
            <translation>具有此 Die ID、序列号或芯片 ID 的芯片，不论位于何处</translation>
        </message>
        <message>
            <source>The chip's CPUs; 10 minutes by default</source>
            <translation>芯片的 CPU；默认 10 分钟</translation>
        </message>
        <message>
            <source>The chip's die mode cannot be changed</source>
            <translation>无法修改芯片的 Die 模式</translation>
        </message>
        <message>
            <source>The chip's die mode was not set</source>
            <translation>未设置芯片的 Die 模式</translation>
        </message>
        <message>
            <source>The chip's peak</source>
            <translation>芯片峰值</translation>
        </message>
        <message>
            <source>The chip's peak for 16 bits, against which MFU is given. Default: from the profile</source>
            <translation>芯片的 16 位峰值算力，MFU 以它为基准。默认取自性能数据</translation>
        </message>
        <message>
            <source>The chip's self-test met a hardware error</source>
            <translation>芯片自检出现硬件错误</translation>
        </message>
        <message>
            <source>The chip's self-test met a software error</source>
            <translation>芯片自检出现软件错误</translation>
        </message>
        <message>
            <source>The chip's version could not be read, often because the driver cannot be reached</source>
            <translation>无法读取芯片版本，常因无法访问驱动</translation>
        </message>
        <message>
            <source>The chips are of the first 910</source>
            <translation>芯片为初代 910</translation>
        </message>
        <message>
            <source>The chips are of the first 910, which has ids up to 7 and always needs addresses</source>
            <translation>芯片为初代 910，其 ID 最大为 7，且始终需要地址</translation>
        </message>
        <message>
            <source>The chips cannot be read</source>
            <translation>无法读取芯片信息</translation>
        </message>
        <message>
            <source>The chips may be in use, since their reading is not complete. %1 If npu-smi info never shows more, run the test by hand, and enter it with faultline stress import.</source>
            <translation>读数不完整，因此芯片可能正在使用。%1 如果 npu-smi info 始终不显示更多内容，请手动运行测试，再用 faultline stress import 录入。</translation>
        </message>
        <message>
            <source>The chips that the job saw as its devices 0, 1 and so on, such as 0-7 or 4,5</source>
            <translation>作业中设备 0、1 等依次对应的芯片，如 0-7 或 4,5</translation>
        </message>
        <message>
            <source>The chosen chip</source>
            <translation>所选芯片</translation>
        </message>
        <message>
            <source>The chosen profiling data is not supported</source>
            <translation>不支持采集所选的 Profiling 数据</translation>
        </message>
        <message>
            <source>The client side of the connection is busy</source>
            <translation>连接的客户端忙</translation>
        </message>
        <message>
            <source>The clipboard holds no text.</source>
            <translation>剪贴板中没有文本。</translation>
        </message>
        <message>
            <source>The clocks of the hosts differ by up to %1. The order of failures allows for that, but only to within minutes.</source>
            <translation>各主机的时钟最多相差 %1。失败的先后顺序已考虑这一点，但只能精确到分钟级。</translation>
        </message>
        <message>
            <source>The code %1 comes from CANN's module %2.</source>
            <translation>错误码 %1 来自 CANN 的 %2 模块。</translation>
        </message>
        <message>
            <source>The code %1 comes from CANN.</source>
            <translation>错误码 %1 来自 CANN。</translation>
        </message>
        <message>
            <source>The code %1 means an error inside CANN or on the device.</source>
            <translation>错误码 %1 表示 CANN 内部或 Device 上出错。</translation>
        </message>
        <message>
            <source>The code %1 means that CANN refused a call or its arguments.</source>
            <translation>错误码 %1 表示 CANN 拒绝了某次调用或其参数。</translation>
        </message>
        <message>
            <source>The code %1 means that a resource or a feature is lacking.</source>
            <translation>错误码 %1 表示缺少某种资源或功能。</translation>
        </message>
        <message>
            <source>The code %1 means that one of torch_npu's own checks failed.</source>
            <translation>错误码 %1 表示 torch_npu 自身的某项检查未通过。</translation>
        </message>
        <message>
            <source>The code %1 means that one of torch_npu's own checks failed: %2.</source>
            <translation>错误码 %1 表示 torch_npu 自身的一项检查未通过：%2。</translation>
        </message>
        <message>
            <source>The code %1 means that torch_npu's call into %2 failed.</source>
            <translation>错误码 %1 表示 torch_npu 调用 %2 失败。</translation>
        </message>
        <message>
            <source>The code %1 means: %2.</source>
            <translation>错误码 %1 表示：%2。</translation>
        </message>
        <message>
            <source>The code of %1 in the core's cache differs from that in memory.</source>
            <translation>%1 在核缓存中的代码与内存中的不一致。</translation>
        </message>
        <message>
            <source>The collector did not run the job: %1</source>
            <translation>采集器未运行作业：%1</translation>
        </message>
        <message>
            <source>The collector does not build on %1: %2</source>
            <translation>采集器在 %1 上编译失败：%2</translation>
        </message>
        <message>
            <source>The colours in the row of a rank</source>
            <translation>Rank 行中各颜色的含义</translation>
        </message>
        <message>
            <source>The command %1 shows %2 more.</source>
            <translation>用 %1 命令可查看其余 %2 个。</translation>
        </message>
        <message>
            <source>The compiled model is too large to save</source>
            <translation>编译后的模型过大，无法保存</translation>
        </message>
        <message>
            <source>The compiler gave no result for an operator, perhaps because it crashed</source>
            <translation>未得到算子的编译结果，编译进程可能已崩溃</translation>
        </message>
        <message>
            <source>The compute group was not created</source>
            <translation>算力分组未创建</translation>
        </message>
        <message>
            <source>The connection between host and device was closed</source>
            <translation>Host 与 Device 之间的连接已断开</translation>
        </message>
        <message>
            <source>The container was given no chip.</source>
            <translation>容器未分配到任何芯片。</translation>
        </message>
        <message>
            <source>The context could not be released</source>
            <translation>Context 释放失败</translation>
        </message>
        <message>
            <source>The cores have unequal work</source>
            <translation>各核负载不均</translation>
        </message>
        <message>
            <source>The costliest kernels (%1)</source>
            <translation>耗时最多的 Kernel（%1）</translation>
        </message>
        <message>
            <source>The cube is nearly always at work. Only fewer operations or a narrower type will help.</source>
            <translation>Cube 几乎一直在工作。只有减少运算量或使用更窄的类型才有帮助。</translation>
        </message>
        <message>
            <source>The data loader</source>
            <translation>数据加载器</translation>
        </message>
        <message>
            <source>The data loader keeps the device waiting</source>
            <translation>数据加载慢，Device 在等待数据</translation>
        </message>
        <message>
            <source>The data so far stays on %1, in %2. Delete that folder once you no longer need it.</source>
            <translation>已采集的数据保留在 %1 的 %2 中。不再需要时请删除该文件夹。</translation>
        </message>
        <message>
            <source>The data type is not supported</source>
            <translation>不支持该数据类型</translation>
        </message>
        <message>
            <source>The dataset %1 needs columns, and distinct names of lower-case letters, digits and _.</source>
            <translation>数据集 %1 必须有列，且名称不能重复，只能包含小写字母、数字和 _。</translation>
        </message>
        <message>
            <source>The demo's chips</source>
            <translation>演示芯片</translation>
        </message>
        <message>
            <source>The demo's history cannot be changed.</source>
            <translation>演示的历史记录不可修改。</translation>
        </message>
        <message>
            <source>The device belongs to another container, or the caller may not use it</source>
            <translation>设备已被其他容器占用，或调用方无权访问</translation>
        </message>
        <message>
            <source>The device cannot hold more models</source>
            <translation>设备的模型资源已耗尽</translation>
        </message>
        <message>
            <source>The device could not be reset</source>
            <translation>设备复位失败</translation>
        </message>
        <message>
            <source>The device could not be started</source>
            <translation>Device 无法启动</translation>
        </message>
        <message>
            <source>The device did not answer in time</source>
            <translation>设备响应超时</translation>
        </message>
        <message>
            <source>The device does not exist</source>
            <translation>设备不存在</translation>
        </message>
        <message>
            <source>The device had room, so a limit stopped the request</source>
            <translation>设备尚有空间，申请是被某个限额拦下的</translation>
        </message>
        <message>
            <source>The device has no CDQ queues left</source>
            <translation>设备的 CDQ 资源已耗尽</translation>
        </message>
        <message>
            <source>The device has no Notify objects left</source>
            <translation>设备的 Notify 资源已耗尽</translation>
        </message>
        <message>
            <source>The device has no events left</source>
            <translation>设备的 Event 资源已耗尽</translation>
        </message>
        <message>
            <source>The device has no streams left</source>
            <translation>Device 上没有可用的 Stream</translation>
        </message>
        <message>
            <source>The device id is not valid</source>
            <translation>Device ID 无效</translation>
        </message>
        <message>
            <source>The device is being reset</source>
            <translation>设备正在复位</translation>
        </message>
        <message>
            <source>The device is idle during them for %1 of the step time or more.</source>
            <translation>期间 Device 的空闲时间占 Step 耗时的 %1 或以上。</translation>
        </message>
        <message>
            <source>The device is in use, is being reset, or is not ready</source>
            <translation>设备被占用、正在复位或未就绪</translation>
        </message>
        <message>
            <source>The device is in use, often by another container</source>
            <translation>设备被占用，常见于被其他容器占用</translation>
        </message>
        <message>
            <source>The device is missing or not working</source>
            <translation>设备不存在或状态异常</translation>
        </message>
        <message>
            <source>The device is not ready</source>
            <translation>设备未就绪</translation>
        </message>
        <message>
            <source>The device is out of memory</source>
            <translation>设备内存耗尽</translation>
        </message>
        <message>
            <source>The device ran %1; it was idle for %2 without a break.</source>
            <translation>设备执行了 %1；连续空闲 %2。</translation>
        </message>
        <message>
            <source>The device waits for the host in one long pause</source>
            <translation>Device 在一次长时间停顿中等待 Host</translation>
        </message>
        <message>
            <source>The device was idle for %1 of the time.</source>
            <translation>Device 有 %1 的时间处于空闲。</translation>
        </message>
        <message>
            <source>The device's heartbeat was lost</source>
            <translation>设备心跳丢失</translation>
        </message>
        <message>
            <source>The device's logs show whether the chip reported a hardware event. Run asys collect as root, on the host itself.</source>
            <translation>设备日志可表明芯片是否上报过硬件事件。请直接在主机上以 root 身份运行 asys collect。</translation>
        </message>
        <message>
            <source>The device's process manager (TSD) did not start</source>
            <translation>Device 侧的 TSD 进程启动异常</translation>
        </message>
        <message>
            <source>The device's task queue is full</source>
            <translation>设备的任务队列已满</translation>
        </message>
        <message>
            <source>The device's tasks are being aborted, as in fault recovery</source>
            <translation>设备上的任务正在中止，例如在故障恢复期间</translation>
        </message>
        <message>
            <source>The device, if a file does not name it</source>
            <translation>文件未注明设备时使用的设备</translation>
        </message>
        <message>
            <source>The die id is not valid</source>
            <translation>Die ID 无效</translation>
        </message>
        <message>
            <source>The driver could not accept a connection</source>
            <translation>驱动接受连接失败</translation>
        </message>
        <message>
            <source>The driver could not bind a socket</source>
            <translation>驱动绑定 socket 失败</translation>
        </message>
        <message>
            <source>The driver could not connect a socket</source>
            <translation>驱动连接 socket 失败</translation>
        </message>
        <message>
            <source>The driver could not create a socket</source>
            <translation>驱动创建 socket 失败</translation>
        </message>
        <message>
            <source>The driver could not listen on a socket</source>
            <translation>驱动监听 socket 失败</translation>
        </message>
        <message>
            <source>The driver could not read its settings</source>
            <translation>驱动读取配置失败</translation>
        </message>
        <message>
            <source>The driver could not set an option of a socket</source>
            <translation>驱动设置 socket 选项失败</translation>
        </message>
        <message>
            <source>The driver did not give the list of devices</source>
            <translation>无法从驱动获取设备列表</translation>
        </message>
        <message>
            <source>The driver found a wrong state</source>
            <translation>驱动检测到状态异常</translation>
        </message>
        <message>
            <source>The driver has too few resources left</source>
            <translation>驱动资源不足</translation>
        </message>
        <message>
            <source>The driver is busy with another task</source>
            <translation>驱动正忙于其他任务</translation>
        </message>
        <message>
            <source>The driver is out of memory</source>
            <translation>驱动内存不足</translation>
        </message>
        <message>
            <source>The driver is too old for this call</source>
            <translation>驱动版本过低，不支持该调用</translation>
        </message>
        <message>
            <source>The driver lists none.</source>
            <translation>驱动未列出任何芯片。</translation>
        </message>
        <message>
            <source>The driver no longer lists chip %1.</source>
            <translation>驱动不再列出芯片 %1。</translation>
        </message>
        <message>
            <source>The driver stopped answering at chip %1. Any chips after it are not listed.</source>
            <translation>驱动在读取芯片 %1 时停止响应，其后的芯片未列出。</translation>
        </message>
        <message>
            <source>The driver was not initialised</source>
            <translation>驱动未初始化</translation>
        </message>
        <message>
            <source>The dump does not give the type of %1 of its tensors. Give --dtype, or run diagnose on the whole bundle, whose logs may.</source>
            <translation>Dump 中有 %1 个张量未注明类型。请指定 --dtype，或对整个故障包运行 diagnose，其日志中可能有类型信息。</translation>
        </message>
        <message>
            <source>The dump settings are not valid</source>
            <translation>Dump 配置无效</translation>
        </message>
        <message>
            <source>The dump was not started</source>
            <translation>Dump 未启动</translation>
        </message>
        <message>
            <source>The dumps agree in all %1 calls that both have.</source>
            <translation>两份 Dump 共有的 %1 个调用全部一致。</translation>
        </message>
        <message>
            <source>The end event was recorded before the start event</source>
            <translation>结束 Event 的时间早于起始 Event</translation>
        </message>
        <message>
            <source>The environment is broken, whatever your model does. Check that driver, CANN with its operator package, and framework are of matching releases, and run faultline diagnose on ~/ascend/log.</source>
            <translation>环境本身有问题，与模型无关。请确认驱动、CANN 及其算子包与框架的版本配套，并对 ~/ascend/log 运行 faultline diagnose。</translation>
        </message>
        <message>
            <source>The error first exceeds 1% at step %1.</source>
            <translation>误差在 Step %1 首次超过 1%。</translation>
        </message>
        <message>
            <source>The error from which an element counts as yellow</source>
            <translation>误差达到此值的元素标为黄色</translation>
        </message>
        <message>
            <source>The error from which it counts as red</source>
            <translation>误差达到此值的元素标为红色</translation>
        </message>
        <message>
            <source>The event %1 means %2.</source>
            <translation>事件 %1 表示%2。</translation>
        </message>
        <message>
            <source>The event has no valid time</source>
            <translation>Event 的时间戳无效</translation>
        </message>
        <message>
            <source>The event has not happened yet</source>
            <translation>Event 尚未完成</translation>
        </message>
        <message>
            <source>The event is not the expected one</source>
            <translation>事件不匹配</translation>
        </message>
        <message>
            <source>The events of this rank are cut short, so its figures may be wrong.</source>
            <translation>该 Rank 的事件被截断，因此其数值可能有误。</translation>
        </message>
        <message>
            <source>The evidence of a finding: %1</source>
            <translation>发现的证据：%1</translation>
        </message>
        <message>
            <source>The exception dump has the values of the tensors. The host wrote it to %1.</source>
            <translation>异常 Dump 中有张量的值。主机已将其写入 %1。</translation>
        </message>
        <message>
            <source>The exception dump is damaged. Copy it again from the host.</source>
            <translation>异常 Dump 已损坏。请从主机重新复制。</translation>
        </message>
        <message>
            <source>The experts load the ranks evenly.</source>
            <translation>各 Rank 的专家负载均衡。</translation>
        </message>
        <message>
            <source>The experts load the ranks unevenly</source>
            <translation>各 Rank 的专家负载不均</translation>
        </message>
        <message>
            <source>The experts' load across ranks</source>
            <translation>各 Rank 的专家负载</translation>
        </message>
        <message>
            <source>The experts' load is uneven, and %1 has most</source>
            <translation>专家负载不均衡，%1 的负载最重</translation>
        </message>
        <message>
            <source>The failing launch of fault %1, outlined (%2).</source>
            <translation>故障 %1 中出错的那次下发，已用边框标出（%2）。</translation>
        </message>
        <message>
            <source>The faults count against no chip, since the logs may be of several hosts. Diagnose each by itself.</source>
            <translation>这些故障不计入任何芯片，因为日志可能来自多台主机。请分别诊断。</translation>
        </message>
        <message>
            <source>The feature is not supported</source>
            <translation>不支持该特性</translation>
        </message>
        <message>
            <source>The figures may mislead, since %1.</source>
            <translation>这些数据有误导性，原因：%1。</translation>
        </message>
        <message>
            <source>The file to be fetched does not exist</source>
            <translation>要拉取的文件不存在</translation>
        </message>
        <message>
            <source>The file to be sent is not valid</source>
            <translation>待发送的文件异常</translation>
        </message>
        <message>
            <source>The files do not link the device's tasks to the host, so the path follows the device alone.</source>
            <translation>文件中没有设备任务与主机的关联，因此路径只沿 Device 侧追溯。</translation>
        </message>
        <message>
            <source>The files do not link these tasks to the host.</source>
            <translation>文件中没有这些任务与主机的关联。</translation>
        </message>
        <message>
            <source>The files do not record what the host did meanwhile; the trace or database would.</source>
            <translation>文件没有记录 Host 在此期间做了什么；Trace 或数据库中会有。</translation>
        </message>
        <message>
            <source>The files do not show why.</source>
            <translation>无法从文件中看出原因。</translation>
        </message>
        <message>
            <source>The files do not tell the chip's peak, so MFU is not known. Give the peak in TFLOPS.</source>
            <translation>文件中没有芯片的峰值算力，因此无法得出 MFU。请以 TFLOPS 为单位给出峰值。</translation>
        </message>
        <message>
            <source>The files hold none of the data that this command reads.</source>
            <translation>这些文件中没有此命令所读取的数据。</translation>
        </message>
        <message>
            <source>The files lack the memory records for this. Profile with profile_memory=True, or with msprof --sys-hardware-mem=on --task-memory=on.</source>
            <translation>文件中缺少所需的内存记录。请用 profile_memory=True 或 msprof --sys-hardware-mem=on --task-memory=on 采集。</translation>
        </message>
        <message>
            <source>The files of %1 or of %2 hold no events of this kind.</source>
            <translation>%1 或 %2 的文件中没有这类事件。</translation>
        </message>
        <message>
            <source>The filter failed.</source>
            <translation>筛选失败。</translation>
        </message>
        <message>
            <source>The filters leave %1.</source>
            <translation>筛选后剩余 %1 颗。</translation>
        </message>
        <message>
            <source>The filters leave no range.</source>
            <translation>没有符合筛选条件的区间。</translation>
        </message>
        <message>
            <source>The first %1 of %2 hits. Enter in the search box steps through all.</source>
            <translation>共 %2 个匹配项，仅列出前 %1 个。在搜索框中按 Enter 可逐个查看全部。</translation>
        </message>
        <message>
            <source>The first %1 of %2 names are listed.</source>
            <translation>共 %2 个名称，仅列出前 %1 个。</translation>
        </message>
        <message>
            <source>The first %1 of %2 rows are listed.</source>
            <translation>共 %2 行，仅列出前 %1 行。</translation>
        </message>
        <message>
            <source>The first N rows; 0 for all</source>
            <translation>前 N 行；0 表示全部</translation>
        </message>
        <message>
            <source>The first N rows; 0 for all. Default: 15 as text, else all</source>
            <translation>前 N 行；0 表示全部。默认：文本格式为 15，其他格式为全部</translation>
        </message>
        <message>
            <source>The first N rows; 0 for all. Default: 15 sums as text, else all</source>
            <translation>前 N 行；0 表示全部。默认：文本格式为 15 项汇总，其他情况为全部</translation>
        </message>
        <message>
            <source>The first difference is in %1. %2</source>
            <translation>首个差异位于 %1。%2</translation>
        </message>
        <message>
            <source>The first event for unfreed, block and event</source>
            <translation>unfreed、block 和 event 的第一个事件</translation>
        </message>
        <message>
            <source>The first step above 1%</source>
            <translation>首个误差超过 1% 的 Step</translation>
        </message>
        <message>
            <source>The first step agrees and later ones do not, so look at the backward pass and the optimizer. Dump step %1 in both runs, and compare the dumps.</source>
            <translation>首个 Step 一致而后续不一致，请检查反向传播和优化器。在两次运行中 Dump Step %1，然后对比 Dump。</translation>
        </message>
        <message>
            <source>The first step differs already, so look at the weights, the data and the forward pass. Dump step %1 in both runs, and compare the dumps.</source>
            <translation>首个 Step 就已不一致，请检查权重、数据和前向传播。在两次运行中 Dump Step %1，然后对比 Dump。</translation>
        </message>
        <message>
            <source>The first to time out in a collective</source>
            <translation>第一个在集合通信中超时</translation>
        </message>
        <message>
            <source>The first; or how its name begins</source>
            <translation>第一个；或名称的开头</translation>
        </message>
        <message>
            <source>The folder on the host in which the job runs</source>
            <translation>作业在主机上运行所在的文件夹</translation>
        </message>
        <message>
            <source>The format of the output is not known. It is kept as it is.</source>
            <translation>无法识别输出的格式，已原样保留。</translation>
        </message>
        <message>
            <source>The framework dispatched nothing.</source>
            <translation>框架未下发任何任务。</translation>
        </message>
        <message>
            <source>The free memory belongs to other streams or to graphs</source>
            <translation>空闲内存属于其他流或图</translation>
        </message>
        <message>
            <source>The gains may overlap, so they do not add up.</source>
            <translation>各项收益可能重叠，不能直接相加。</translation>
        </message>
        <message>
            <source>The gaps after them take %1 of the step time or more.</source>
            <translation>其后的间隙达到 Step 耗时的 %1 或以上。</translation>
        </message>
        <message>
            <source>The gradient norm at step %1 is %2.</source>
            <translation>Step %1 的梯度范数为 %2。</translation>
        </message>
        <message>
            <source>The gradient norm is not finite from step %1 on.</source>
            <translation>从 Step %1 起，梯度范数不是有限值。</translation>
        </message>
        <message>
            <source>The gradient of %1 explodes at step %2</source>
            <translation>%1 的梯度在 Step %2 爆炸</translation>
        </message>
        <message>
            <source>The gradient of %1 is not finite at step %2</source>
            <translation>%1 的梯度在 Step %2 不是有限值</translation>
        </message>
        <message>
            <source>The gradient of %1 vanishes</source>
            <translation>%1 的梯度消失</translation>
        </message>
        <message>
            <source>The graph engine was not initialised</source>
            <translation>图引擎未初始化</translation>
        </message>
        <message>
            <source>The graphs agree in all %1 nodes.</source>
            <translation>两个图的 %1 个节点全部一致。</translation>
        </message>
        <message>
            <source>The graphs differ.</source>
            <translation>两个图不一致。</translation>
        </message>
        <message>
            <source>The group does not exist</source>
            <translation>该组不存在</translation>
        </message>
        <message>
            <source>The group exists already</source>
            <translation>该组已存在</translation>
        </message>
        <message>
            <source>The group has no scheduling</source>
            <translation>该组不是调度组</translation>
        </message>
        <message>
            <source>The handle that the call waited on was closed</source>
            <translation>调用所等待的句柄已关闭</translation>
        </message>
        <message>
            <source>The heat map of the chosen call's output. It needs a dump with the task tensor.</source>
            <translation>所选调用输出的误差热力图。需要以 tensor 任务 Dump。</translation>
        </message>
        <message>
            <source>The highest of the device's counters in the whole capture.</source>
            <translation>整个采集期间该 Device 各计数器的最大值。</translation>
        </message>
        <message>
            <source>The history assesses this chip as: %1. %2</source>
            <translation>历史记录对该芯片的评估为：%1。%2</translation>
        </message>
        <message>
            <source>The history cannot be read</source>
            <translation>无法读取历史记录</translation>
        </message>
        <message>
            <source>The history does not know this host, so the event counts against no chip. Name the host with `faultline diagnose --host`.</source>
            <translation>历史记录中没有这台主机，因此该事件未计入任何芯片。请用 `faultline diagnose --host` 指定主机。</translation>
        </message>
        <message>
            <source>The history has no chip %1. `faultline stress history --by chip` lists those that it has.</source>
            <translation>历史记录中没有芯片 %1。可用 `faultline stress history --by chip` 列出已有的芯片。</translation>
        </message>
        <message>
            <source>The history has no chip with the id %1.</source>
            <translation>历史记录中没有 ID 为 %1 的芯片。</translation>
        </message>
        <message>
            <source>The history has no run with the id %1.</source>
            <translation>历史记录中没有 ID 为 %1 的测试记录。</translation>
        </message>
        <message>
            <source>The history knows no chip yet.%1</source>
            <translation>历史记录中尚无芯片。%1</translation>
        </message>
        <message>
            <source>The history of the chips cannot be used. %1</source>
            <translation>无法使用芯片历史记录。%1</translation>
        </message>
        <message>
            <source>The host could not connect to the device</source>
            <translation>Host 无法连接 Device</translation>
        </message>
        <message>
            <source>The host filled the gaps with %1.</source>
            <translation>空隙期间 Host 在进行：%1。</translation>
        </message>
        <message>
            <source>The host is out of memory</source>
            <translation>主机内存耗尽</translation>
        </message>
        <message>
            <source>The host makes no calls for a long time, perhaps because of Python's garbage collection</source>
            <translation>Host 长时间没有调用，可能是 Python 垃圾回收所致</translation>
        </message>
        <message>
            <source>The host that wrote the logs, so that its chips' history counts</source>
            <translation>生成日志的主机，以便参考其芯片的历史记录</translation>
        </message>
        <message>
            <source>The host that wrote these logs, as the history of the chips calls it:</source>
            <translation>生成这些日志的主机（使用它在芯片历史记录中的名称）：</translation>
        </message>
        <message>
            <source>The host waits for every kernel before it launches the next.</source>
            <translation>Host 每下发一个 Kernel 都要等它结束，才下发下一个。</translation>
        </message>
        <message>
            <source>The host waits for the device after most launches</source>
            <translation>主机在多数下发之后都要等待设备</translation>
        </message>
        <message>
            <source>The host's wait for a stream timed out</source>
            <translation>主机等待 Stream 超时</translation>
        </message>
        <message>
            <source>The host's wait for a stream timed out, perhaps behind another failure</source>
            <translation>主机等待 Stream 超时，可能由其他故障引起</translation>
        </message>
        <message>
            <source>The host's wait for an event timed out</source>
            <translation>Host 等待 Event 超时</translation>
        </message>
        <message>
            <source>The host's wait for an event timed out, perhaps behind another failure</source>
            <translation>主机等待 Event 超时，可能由其他故障引起</translation>
        </message>
        <message>
            <source>The host, if a file does not name it</source>
            <translation>文件未注明主机时使用的主机</translation>
        </message>
        <message>
            <source>The hosts' own names</source>
            <translation>各主机自身的名称</translation>
        </message>
        <message>
            <source>The id of the model bundle is not valid</source>
            <translation>Bundle 模型 ID 无效</translation>
        </message>
        <message>
            <source>The idle time is about one long pause in each step, so look at the loading of data and at the host's work between two steps.</source>
            <translation>空闲时间基本是每个 Step 一次的长停顿，请检查数据加载以及两个 Step 之间 Host 的工作。</translation>
        </message>
        <message>
            <source>The import is still running</source>
            <translation>导入仍在进行</translation>
        </message>
        <message>
            <source>The import was cancelled before any rank was whole.</source>
            <translation>导入已取消，尚无完整的 Rank。</translation>
        </message>
        <message>
            <source>The input data has come to its end</source>
            <translation>输入数据已读完</translation>
        </message>
        <message>
            <source>The inputs differ, and no dumped call before it does: %1.</source>
            <translation>输入不同，而它之前已 Dump 的调用都一致：%1。</translation>
        </message>
        <message>
            <source>The inputs do not fit the model</source>
            <translation>输入与模型不匹配</translation>
        </message>
        <message>
            <source>The inputs do not fit the operator</source>
            <translation>输入与算子不匹配</translation>
        </message>
        <message>
            <source>The job died with an AI Core error.</source>
            <translation>作业因 AI Core 错误而退出。</translation>
        </message>
        <message>
            <source>The job ended before the capture began.</source>
            <translation>作业在采集开始前已结束。</translation>
        </message>
        <message>
            <source>The job ended during the capture.</source>
            <translation>作业在采集期间结束。</translation>
        </message>
        <message>
            <source>The job ended with status %1.</source>
            <translation>作业已结束，退出码为 %1。</translation>
        </message>
        <message>
            <source>The job ended with status %1: its folder, or a command, is missing or cannot be run.</source>
            <translation>作业已结束，退出码为 %1：其文件夹或某条命令不存在或无法执行。</translation>
        </message>
        <message>
            <source>The job failed, but these logs hold only the errors that followed the first one. %1 says: %2</source>
            <translation>作业失败，但这些日志只有后续的连带错误。%1 中写道：%2</translation>
        </message>
        <message>
            <source>The job failed: %1</source>
            <translation>作业失败：%1</translation>
        </message>
        <message>
            <source>The job failed: %1 in %2, and no AI Core fault.</source>
            <translation>作业失败：%2中有 %1，没有 AI Core 故障。</translation>
        </message>
        <message>
            <source>The job hangs because %1</source>
            <translation>作业卡死，原因是：%1</translation>
        </message>
        <message>
            <source>The job hangs, and these files do not show which rank holds it up.</source>
            <translation>作业卡死了，但从这些文件看不出是哪个 Rank 卡住了它。</translation>
        </message>
        <message>
            <source>The job has not read the trigger, which is withdrawn. It looks once a step, at most every 50 s.</source>
            <translation>作业未读取触发配置，现已撤回。作业每个 Step 检查一次，且最多每 50 s 一次。</translation>
        </message>
        <message>
            <source>The job has passed the start step %1: it has reached step %2. Give a later one.</source>
            <translation>作业已经过了起始 step %1：它已到达 step %2。请给出更靠后的 step。</translation>
        </message>
        <message>
            <source>The job has read the trigger, but not begun. It makes no steps, or has passed the start step. If it begins later, it writes to %1.</source>
            <translation>作业已读取触发配置，但尚未开始采集：它没有推进 Step，或已越过起始 Step。如果稍后开始，数据会写入 %1。</translation>
        </message>
        <message>
            <source>The job has written nothing to %1. It must run as the same user, and no other profiler may hold the device.</source>
            <translation>作业未向 %1 写入任何内容。作业必须以同一用户运行，且设备不能被其他 Profiler 占用。</translation>
        </message>
        <message>
            <source>The job launched no kernel whose name begins with %1.</source>
            <translation>作业没有下发名称以 %1 开头的算子。</translation>
        </message>
        <message>
            <source>The job left processes behind that used no NPU, and they were ended: %1.</source>
            <translation>作业留下了未使用 NPU 的进程，它们已被结束：%1。</translation>
        </message>
        <message>
            <source>The job may not have finished writing it.</source>
            <translation>作业可能尚未写完。</translation>
        </message>
        <message>
            <source>The job needs more memory than PyTorch could get</source>
            <translation>作业所需内存超出了 PyTorch 能获得的量</translation>
        </message>
        <message>
            <source>The job needs more memory than the device has</source>
            <translation>作业所需内存超出了设备的容量</translation>
        </message>
        <message>
            <source>The job ran with %1=%2, which is meant for debugging</source>
            <translation>作业运行时设置了 %1=%2，这是调试用的设置</translation>
        </message>
        <message>
            <source>The job refused the trigger: %1</source>
            <translation>作业拒绝了触发配置：%1</translation>
        </message>
        <message>
            <source>The job seems to wait for a rank that is not in this case</source>
            <translation>作业似乎在等待不在本工程中的 Rank</translation>
        </message>
        <message>
            <source>The job stops while it saves checkpoints</source>
            <translation>保存 Checkpoint 时作业停顿</translation>
        </message>
        <message>
            <source>The job was ended before it had finished, since the script that watches over it was killed.</source>
            <translation>监视作业的脚本被杀死，因此作业在完成之前就被结束了。</translation>
        </message>
        <message>
            <source>The job was ended by signal %1 (%2).</source>
            <translation>作业被信号 %1（%2）终止。</translation>
        </message>
        <message>
            <source>The job was restarted, and went back from step %1 to step %2</source>
            <translation>作业发生过重启，从 Step %1 回到了 Step %2</translation>
        </message>
        <message>
            <source>The job was started with PROFILING_MODE, which turns torch_npu's profiler off. Use attach, or start it without that variable.</source>
            <translation>作业启动时设置了 PROFILING_MODE，这会关闭 torch_npu 的 profiler。请使用 attach，或在不设置该变量的情况下启动作业。</translation>
        </message>
        <message>
            <source>The job was stopped from outside.</source>
            <translation>作业是被外部停止的。</translation>
        </message>
        <message>
            <source>The job was stopped, and has the status %1.</source>
            <translation>作业已被停止，其状态为 %1。</translation>
        </message>
        <message>
            <source>The job's PROF_CONFIG_PATH</source>
            <translation>作业的 PROF_CONFIG_PATH</translation>
        </message>
        <message>
            <source>The job's Python</source>
            <translation>作业使用的 Python</translation>
        </message>
        <message>
            <source>The job's command follows --, as in: -- python train.py --epochs 1
Stopping the capture ends the job.</source>
            <translation>作业命令写在 -- 之后，例如：-- python train.py --epochs 1
停止采集会结束作业。</translation>
        </message>
        <message>
            <source>The job's command follows --, as in: -- python train.py --epochs 1
The command runs to its end, so give it a short input.</source>
            <translation>作业命令写在 -- 之后，例如：-- python train.py --epochs 1
命令会运行到结束，请使用较短的输入。</translation>
        </message>
        <message>
            <source>The job's command follows --, as in: -- python train.py --epochs 1
Without a command, it collects what is on the host now.</source>
            <translation>作业命令写在 -- 之后，例如：-- python train.py --epochs 1
不带命令时，收集主机上现有的内容。</translation>
        </message>
        <message>
            <source>The job's command follows --, as in: -- python train.py --epochs 1
msprof does not see the marks of torch_npu.npu.mstx; steps and live do.</source>
            <translation>作业命令写在 -- 之后，例如：-- python train.py --epochs 1
msprof 采集不到 torch_npu.npu.mstx 的标记；steps 和 live 可以。</translation>
        </message>
        <message>
            <source>The job's container</source>
            <translation>作业的容器</translation>
        </message>
        <message>
            <source>The job's framework, phase, parallel layout and MFU, and how its work is divided</source>
            <translation>作业的框架、阶段、并行布局和 MFU，以及工作的划分方式</translation>
        </message>
        <message>
            <source>The job's own Python, which parses the data. Default: python3</source>
            <translation>作业所用的 Python，用于解析数据。默认：python3</translation>
        </message>
        <message>
            <source>The job's own logs and dumps are missing. %1</source>
            <translation>缺少作业自己的日志和 dump。%1</translation>
        </message>
        <message>
            <source>The kernel is being unregistered</source>
            <translation>Kernel 正在注销</translation>
        </message>
        <message>
            <source>The kernel is too small. Fuse it with a neighbour, or use fewer blocks.</source>
            <translation>算子太小。请与相邻算子融合，或减少 Block 数。</translation>
        </message>
        <message>
            <source>The kernel was not found</source>
            <translation>未找到 Kernel</translation>
        </message>
        <message>
            <source>The kernel was registered twice</source>
            <translation>Kernel 重复注册</translation>
        </message>
        <message>
            <source>The kernel's .json gives its tensors' types. It is in the folder of the dump, or under dfx/ops in an asys bundle.</source>
            <translation>Kernel 的 .json 文件给出其张量的类型。该文件与 Dump 在同一目录，或位于 asys 故障包的 dfx/ops 下。</translation>
        </message>
        <message>
            <source>The kernel's .o turns the PC into a symbol, and from a debug build into a source line. It is in the folder of the dump.</source>
            <translation>借助 Kernel 的 .o 文件可将 PC 解析为符号，调试版本还可定位到源码行。该文件与 Dump 在同一目录。</translation>
        </message>
        <message>
            <source>The kernels of stage %1 are not recorded.</source>
            <translation>没有记录 Stage %1 的 Kernel。</translation>
        </message>
        <message>
            <source>The kernels package was not found</source>
            <translation>未找到 kernels 包</translation>
        </message>
        <message>
            <source>The kernels that take most time on %1, summed over all steps.</source>
            <translation>%1 上耗时最多的 Kernel，为所有 Step 的总和。</translation>
        </message>
        <message>
            <source>The kernels that take most time, summed over all steps.</source>
            <translation>耗时最多的 Kernel，为所有 Step 的总和。</translation>
        </message>
        <message>
            <source>The kernels would be faster than that peak, so either it is too low, or their shapes hold padding. An MFU above 100% is left out.</source>
            <translation>这些 Kernel 的速度会超过该峰值，说明峰值偏低，或者 Shape 中含有填充。超过 100% 的 MFU 不予显示。</translation>
        </message>
        <message>
            <source>The label belongs to another context</source>
            <translation>Label 属于其他 Context</translation>
        </message>
        <message>
            <source>The largest allocations</source>
            <translation>最大的内存分配</translation>
        </message>
        <message>
            <source>The largest differences are %1.</source>
            <translation>差异最大的是 %1。</translation>
        </message>
        <message>
            <source>The largest differences. Times are means for one step of one rank.</source>
            <translation>差异最大的各项。时间为单个 Rank 单个 Step 的均值。</translation>
        </message>
        <message>
            <source>The largest gain comes first</source>
            <translation>按收益从大到小排列</translation>
        </message>
        <message>
            <source>The largest request that needs nothing more from the driver.</source>
            <translation>无需再向驱动申请就能满足的最大请求。</translation>
        </message>
        <message>
            <source>The largest segments</source>
            <translation>最大的内存段</translation>
        </message>
        <message>
            <source>The largest segments at event %1</source>
            <translation>事件 %1 处最大的内存段</translation>
        </message>
        <message>
            <source>The last of %1 to time out</source>
            <translation>%1 个超时中的最后一个</translation>
        </message>
        <message>
            <source>The last of them</source>
            <translation>其中最后一个事件</translation>
        </message>
        <message>
            <source>The learning rate does not continue: at step %1 it is %2, and was %3.</source>
            <translation>学习率没有接续：Step %1 现在是 %2，原来是 %3。</translation>
        </message>
        <message>
            <source>The length of %1 cannot be chosen.</source>
            <translation>%1 的时长不可指定。</translation>
        </message>
        <message>
            <source>The length of a dynamic input is not valid</source>
            <translation>动态输入的长度无效</translation>
        </message>
        <message>
            <source>The length of a step on the host. If that is not recorded, or the device works for longer, it is the length on the device. It is the sum of computing, exposed communication and idle.</source>
            <translation>一个 Step 在 Host 侧的时长。若未记录，或 Device 工作得更久，则取 Device 侧的时长。它等于计算、未掩盖通信与空闲之和。</translation>
        </message>
        <message>
            <source>The length of the profiler's step on the host.</source>
            <translation>Profiler 的 Step 在 Host 侧的时长。</translation>
        </message>
        <message>
            <source>The length of their prompts does not explain it. Other prompts in their batches may, or a compilation at the server's start.</source>
            <translation>提示词的长度不能解释这一点。原因可能是同一 Batch 中的其他提示词，或服务启动时的编译。</translation>
        </message>
        <message>
            <source>The link of a transfer failed</source>
            <translation>传输链路异常</translation>
        </message>
        <message>
            <source>The link of the chip's network port was down.</source>
            <translation>芯片网口的链路曾断开。</translation>
        </message>
        <message>
            <source>The link to %1 dropped.</source>
            <translation>与 %1 的连接已断开。</translation>
        </message>
        <message>
            <source>The link to %1 dropped. Connect again, to log in.</source>
            <translation>与 %1 的连接已断开。请重新连接以登录。</translation>
        </message>
        <message>
            <source>The link to its host was lost while it ran.</source>
            <translation>测试期间与主机的连接断开。</translation>
        </message>
        <message>
            <source>The list of dynamic sizes is not valid</source>
            <translation>动态档位的配置无效</translation>
        </message>
        <message>
            <source>The load of the experts is recorded for one rank only, so its balance cannot be judged.</source>
            <translation>只记录了一个 Rank 的专家负载，无法判断是否均衡。</translation>
        </message>
        <message>
            <source>The load or the memory of chip %1 cannot be read, so it may be in use. Check it with npu-smi info.</source>
            <translation>无法读取芯片 %1 的负载或内存，因此它可能正在使用。请用 npu-smi info 检查。</translation>
        </message>
        <message>
            <source>The log gives no loss, so the run cannot be judged. Nothing else in it is unusual.</source>
            <translation>日志中没有 Loss，因此无法判断这次运行。其余内容没有异常。</translation>
        </message>
        <message>
            <source>The log or the event files of a good run</source>
            <translation>正常运行的日志或事件文件</translation>
        </message>
        <message>
            <source>The log, event file or case to compare against</source>
            <translation>作为基准的日志、事件文件或工程</translation>
        </message>
        <message>
            <source>The login to %1 was cancelled.</source>
            <translation>已取消登录 %1。</translation>
        </message>
        <message>
            <source>The logs are read as %1, as you chose.</source>
            <translation>已按所选的 %1 解析日志。</translation>
        </message>
        <message>
            <source>The logs are read as %1, as you chose. In that zone, no failing task is in the profile.</source>
            <translation>已按所选的 %1 解析日志。在该时区下，性能数据中没有出错的任务。</translation>
        </message>
        <message>
            <source>The logs are read as %1, since a failing task is also in the profile.</source>
            <translation>已按 %1 解析日志，依据是性能数据中也有出错的任务。</translation>
        </message>
        <message>
            <source>The logs do not name their host, so this fault counts against no chip.</source>
            <translation>日志未注明主机，因此该故障不计入任何芯片。</translation>
        </message>
        <message>
            <source>The logs give no steps, so their records are numbered. That is right only if both runs log equally often.</source>
            <translation>日志中没有 Step 序号，因此按记录顺序编号。只有两次运行的打印间隔相同时，结果才正确。</translation>
        </message>
        <message>
            <source>The logs hold %1 runs. This is run %2, the latest that failed.</source>
            <translation>日志中有 %1 次运行。这是第 %2 次，即最近失败的一次。</translation>
        </message>
        <message>
            <source>The logs of %1 are not here, and may show an earlier failure. Fetch them with `faultline capture collect`.</source>
            <translation>缺少 %1的日志，其中可能有更早的故障。可用 `faultline capture collect` 收集。</translation>
        </message>
        <message>
            <source>The logs of %1 of the %2 ranks are not here. Collect ~/ascend/log from every host.</source>
            <translation>%2 个 Rank 中有 %1 个缺少日志。请收集每台主机上的 ~/ascend/log。</translation>
        </message>
        <message>
            <source>The logs of a cluster whose job has died, in place of a profile</source>
            <translation>生成一个作业已失败的集群的日志，而不是 profile</translation>
        </message>
        <message>
            <source>The logs of this case no longer hold the line of that note.</source>
            <translation>此工程的日志中已没有该笔记所指的行。</translation>
        </message>
        <message>
            <source>The logs' time zone, such as +08:00; otherwise inferred from the profile</source>
            <translation>日志的时区，如 +08:00；不指定则根据性能数据推断</translation>
        </message>
        <message>
            <source>The longest %1 of %2</source>
            <translation>最长的 %1 个，共 %2 个</translation>
        </message>
        <message>
            <source>The longest %1 of %2 are listed.</source>
            <translation>共 %2 项，仅列出耗时最长的 %1 项。</translation>
        </message>
        <message>
            <source>The longest %1 of %2 collectives are listed.</source>
            <translation>共 %2 次集合通信，仅列出耗时最长的 %1 次。</translation>
        </message>
        <message>
            <source>The longest %1 of %2 kernels are listed.</source>
            <translation>共 %2 个 Kernel，仅列出耗时最长的 %1 个。</translation>
        </message>
        <message>
            <source>The longest collectives</source>
            <translation>耗时最长的集合通信</translation>
        </message>
        <message>
            <source>The longest comes from %1.</source>
            <translation>最长的一次来自 %1。</translation>
        </message>
        <message>
            <source>The longest gap lasted %1, in %2.</source>
            <translation>最长的空隙为 %1，位于 %2。</translation>
        </message>
        <message>
            <source>The longest gap lasted %1.</source>
            <translation>最长的间隙为 %1。</translation>
        </message>
        <message>
            <source>The longest kernels</source>
            <translation>耗时最长的 Kernel</translation>
        </message>
        <message>
            <source>The loss diverged at step %1</source>
            <translation>Loss 在 Step %1 发散</translation>
        </message>
        <message>
            <source>The loss fell to exactly 0 at step %1</source>
            <translation>Loss 在 Step %1 变为恰好 0</translation>
        </message>
        <message>
            <source>The loss has only %1 points, which are too few to judge. None of them is NaN.</source>
            <translation>Loss 只有 %1 个点，太少而无法判断。其中没有 NaN。</translation>
        </message>
        <message>
            <source>The loss is not finite from step %1 on.</source>
            <translation>从 Step %1 起，Loss 不是有限值。</translation>
        </message>
        <message>
            <source>The loss of two trainings, by step; exits with 3 unless they agree</source>
            <translation>按 Step 对比两次训练的 Loss；不一致时以 3 退出</translation>
        </message>
        <message>
            <source>The loss reads 0 from step %1 on: the HF Trainer prints that in place of NaN, and batches without labels give it too.</source>
            <translation>从 Step %1 起，Loss 显示为 0：HF Trainer 用它代替 NaN，没有标签的数据也会得到 0。</translation>
        </message>
        <message>
            <source>The loss rises after step %1</source>
            <translation>Loss 在 Step %1 之后上升</translation>
        </message>
        <message>
            <source>The loss scale collapses from step %1 on</source>
            <translation>Loss Scale 从 Step %1 起持续下降</translation>
        </message>
        <message>
            <source>The loss scale has reached its minimum</source>
            <translation>Loss Scale 已降到最小值</translation>
        </message>
        <message>
            <source>The loss spikes at step %1</source>
            <translation>Loss 在 Step %1 出现尖刺</translation>
        </message>
        <message>
            <source>The loss was not finite at step %1, and came back</source>
            <translation>Loss 在 Step %1 不是有限值，之后恢复</translation>
        </message>
        <message>
            <source>The main series</source>
            <translation>主要序列</translation>
        </message>
        <message>
            <source>The mean step by rank</source>
            <translation>各 Rank 的平均 Step</translation>
        </message>
        <message>
            <source>The mean step of each rank. Outliers come first.</source>
            <translation>各 Rank 的平均 Step，异常卡排在最前。</translation>
        </message>
        <message>
            <source>The mean step on each rank</source>
            <translation>各 Rank 的 Step 均值</translation>
        </message>
        <message>
            <source>The memory had new uncorrectable errors during the test.</source>
            <translation>测试期间内存出现了新的不可纠正错误。</translation>
        </message>
        <message>
            <source>The memory is fragmented</source>
            <translation>内存存在碎片</translation>
        </message>
        <message>
            <source>The memory of one chip</source>
            <translation>单个芯片的内存</translation>
        </message>
        <message>
            <source>The memory's bandwidth is taken to be %1 GB/s.</source>
            <translation>内存带宽按 %1 GB/s 计。</translation>
        </message>
        <message>
            <source>The mode of image preprocessing (AIPP) is not valid</source>
            <translation>AIPP 模式无效</translation>
        </message>
        <message>
            <source>The model already runs as a graph, so shorten the host's work between two steps. In vLLM, --async-scheduling overlaps it with the step before.</source>
            <translation>模型已经以图模式运行，因此应缩短两个 Step 之间 Host 的工作。在 vLLM 中，--async-scheduling 可让它与上一个 Step 重叠。</translation>
        </message>
        <message>
            <source>The model belongs to another context</source>
            <translation>模型属于其他 Context</translation>
        </message>
        <message>
            <source>The model converter cannot read this type of operator</source>
            <translation>模型转换工具无法解析该类型的算子</translation>
        </message>
        <message>
            <source>The model could not be parsed</source>
            <translation>模型解析失败</translation>
        </message>
        <message>
            <source>The model could not be updated</source>
            <translation>模型更新失败</translation>
        </message>
        <message>
            <source>The model has no settings for image preprocessing (AIPP)</source>
            <translation>模型没有 AIPP 配置</translation>
        </message>
        <message>
            <source>The model id is not valid</source>
            <translation>模型 ID 无效</translation>
        </message>
        <message>
            <source>The model is still running</source>
            <translation>模型仍在运行</translation>
        </message>
        <message>
            <source>The model lacks a required attribute</source>
            <translation>模型缺少必需的属性</translation>
        </message>
        <message>
            <source>The model was loaded twice</source>
            <translation>模型重复加载</translation>
        </message>
        <message>
            <source>The model was not built for dynamic shapes</source>
            <translation>该模型不是动态 Shape 模型</translation>
        </message>
        <message>
            <source>The model was not built for this batch size</source>
            <translation>模型不支持该 Batch 档位</translation>
        </message>
        <message>
            <source>The model was stopped on request</source>
            <translation>模型已按请求中止</translation>
        </message>
        <message>
            <source>The model was subscribed for profiling twice</source>
            <translation>重复订阅该模型的 Profiling 数据</translation>
        </message>
        <message>
            <source>The model's address in memory is not valid</source>
            <translation>模型的内存地址无效</translation>
        </message>
        <message>
            <source>The model's data could not be decoded</source>
            <translation>模型反序列化失败</translation>
        </message>
        <message>
            <source>The model's file could not be read</source>
            <translation>读取模型文件失败</translation>
        </message>
        <message>
            <source>The model's path is not valid</source>
            <translation>模型路径无效</translation>
        </message>
        <message>
            <source>The most that tensors held at one time.</source>
            <translation>张量同时占用的最大值。</translation>
        </message>
        <message>
            <source>The most tokens that one expert got in one layer.</source>
            <translation>单个专家在单层中收到的最多 token 数。</translation>
        </message>
        <message>
            <source>The network or the other device cannot be reached</source>
            <translation>网络或对端设备不可达</translation>
        </message>
        <message>
            <source>The new run calls %1 before it, which the base does not, and the values differ from there on.</source>
            <translation>新运行在它之前调用了基线中没有的 %1，数值从这里开始不一致。</translation>
        </message>
        <message>
            <source>The new run calls %1 in its place, and the values differ from there on.</source>
            <translation>新运行改为调用 %1，数值从这里开始不一致。</translation>
        </message>
        <message>
            <source>The new run has %1 where the base has %2, so the coarser type sets the tolerance.</source>
            <translation>新运行使用 %1，而基线使用 %2，因此容差按精度较低的类型确定。</translation>
        </message>
        <message>
            <source>The new run holds nothing of this kind to compare.</source>
            <translation>新运行中没有可比较的此类数据。</translation>
        </message>
        <message>
            <source>The new run went wrong: %1.</source>
            <translation>新的运行有问题：%1。</translation>
        </message>
        <message>
            <source>The newest %1 of %2.</source>
            <translation>共 %2 条，仅列出最新的 %1 条。</translation>
        </message>
        <message>
            <source>The newest %1; stress history lists all.</source>
            <translation>仅显示最新的 %1 条；stress history 可列出全部。</translation>
        </message>
        <message>
            <source>The next</source>
            <translation>下一个</translation>
        </message>
        <message>
            <source>The nodes go from %1 to %2.</source>
            <translation>节点数从 %1 变为 %2。</translation>
        </message>
        <message>
            <source>The notes, and what was added to the report</source>
            <translation>笔记，以及已添加到报告的内容</translation>
        </message>
        <message>
            <source>The number of cores in a static kernel's JSON file is not valid</source>
            <translation>静态 Kernel 的 JSON 文件中核数信息无效</translation>
        </message>
        <message>
            <source>The number of cores of the chip is not known, so the number of blocks is not judged.</source>
            <translation>芯片的核数未知，因此不评判 Block 数。</translation>
        </message>
        <message>
            <source>The numbers had gone wrong before the job failed, so the failure may only follow from that. %1</source>
            <translation>作业失败之前数值就已异常，失败可能只是其后果。%1</translation>
        </message>
        <message>
            <source>The one in question</source>
            <translation>待检查的一方</translation>
        </message>
        <message>
            <source>The open case</source>
            <translation>已打开的工程</translation>
        </message>
        <message>
            <source>The operations of matmuls, convolutions and attention, counted from their shapes, over their time.</source>
            <translation>根据 Shape 统计的 Matmul、卷积和 Attention 的计算量，除以它们的耗时。</translation>
        </message>
        <message>
            <source>The operator could not be loaded</source>
            <translation>算子加载失败</translation>
        </message>
        <message>
            <source>The operator does not support dynamic shapes</source>
            <translation>算子不支持动态 Shape</translation>
        </message>
        <message>
            <source>The operator does not support these types, formats or shapes</source>
            <translation>算子不支持这些数据类型、Format 或形状</translation>
        </message>
        <message>
            <source>The operator has no registered kernel selector</source>
            <translation>算子未注册 Kernel 选择器</translation>
        </message>
        <message>
            <source>The operator package could not be sent to the device</source>
            <translation>算子包未能发送到 Device</translation>
        </message>
        <message>
            <source>The operator was not found</source>
            <translation>未找到算子</translation>
        </message>
        <message>
            <source>The operator's kernel selector was registered twice</source>
            <translation>算子的 Kernel 选择器重复注册</translation>
        </message>
        <message>
            <source>The other notes are marked in the first picture.</source>
            <translation>其余笔记已标在第一张图中。</translation>
        </message>
        <message>
            <source>The other side has no session available</source>
            <translation>对端没有可用的会话</translation>
        </message>
        <message>
            <source>The other side is not listening</source>
            <translation>对端未监听</translation>
        </message>
        <message>
            <source>The other stages</source>
            <translation>其他 Stage</translation>
        </message>
        <message>
            <source>The output could not be written.</source>
            <translation>无法写入输出。</translation>
        </message>
        <message>
            <source>The output of %1 must be cleared before it runs, and the log shows no launch that does so.</source>
            <translation>%1 运行前必须将其输出清零，但日志中没有下发清零任务的记录。</translation>
        </message>
        <message>
            <source>The output of the requests whose arrival and response are both recorded.</source>
            <translation>到达和响应均有记录的请求的输出。</translation>
        </message>
        <message>
            <source>The outputs do not fit the model</source>
            <translation>输出与模型不匹配</translation>
        </message>
        <message>
            <source>The outputs do not fit the operator</source>
            <translation>输出与算子不匹配</translation>
        </message>
        <message>
            <source>The parts that the kernel is split into. Each runs on one core.</source>
            <translation>算子被切成的份数。每份在一个核上运行。</translation>
        </message>
        <message>
            <source>The path of a plugin is not valid</source>
            <translation>插件路径无效</translation>
        </message>
        <message>
            <source>The pattern is not a valid regular expression: %1</source>
            <translation>不是有效的正则表达式：%1</translation>
        </message>
        <message>
            <source>The patterns of the catalogue are too large to be used together.</source>
            <translation>特征库中的模式过大，无法同时使用。</translation>
        </message>
        <message>
            <source>The peak is %1 TFLOPS, as you gave it.</source>
            <translation>峰值为你指定的 %1 TFLOPS。</translation>
        </message>
        <message>
            <source>The peak is %1 TFLOPS: %2 cube cores at %3 MHz, as the profile says.</source>
            <translation>峰值为 %1 TFLOPS：性能数据显示有 %2 个 Cube 核，频率 %3 MHz。</translation>
        </message>
        <message>
            <source>The peak is %1, and no leak shows in %2 steps.</source>
            <translation>峰值为 %1，%2 个 Step 内未见泄漏。</translation>
        </message>
        <message>
            <source>The peak is %1. The history shows too few steps to tell whether memory leaks.</source>
            <translation>峰值为 %1。历史记录中的 Step 太少，无法判断是否泄漏。</translation>
        </message>
        <message>
            <source>The peak is taken to be %1 TFLOPS: the counters of a large matmul suggest %2 cube cores at %3 MHz.</source>
            <translation>峰值按 %1 TFLOPS 计：根据一个大 Matmul 的计数器推断有 %2 个 Cube 核，频率 %3 MHz。</translation>
        </message>
        <message>
            <source>The peak must be a positive number of TFLOPS, and %1 is none.</source>
            <translation>峰值必须是以 TFLOPS 为单位的正数，%1 不符合。</translation>
        </message>
        <message>
            <source>The physical id: the N of /dev/davinciN</source>
            <translation>物理 ID，即 /dev/davinciN 中的 N</translation>
        </message>
        <message>
            <source>The physical ids of its devices 0, 1 and so on, such as 3 or 0-7</source>
            <translation>其设备 0、1 等依次对应的物理 ID，例如 3 或 0-7</translation>
        </message>
        <message>
            <source>The picture to write</source>
            <translation>要写入的图片</translation>
        </message>
        <message>
            <source>The pipeline waits between its stages</source>
            <translation>流水线的各 Stage 之间存在等待</translation>
        </message>
        <message>
            <source>The pipeline waits for stage %1, which computes %2 longer than the others</source>
            <translation>流水线在等待 Stage %1，它的计算比其他 Stage 多 %2</translation>
        </message>
        <message>
            <source>The prefill of other requests does not explain it. Their batches may be larger, or their contexts longer.</source>
            <translation>其他请求的 Prefill 不能解释这一点。其 Batch 可能更大，或上下文更长。</translation>
        </message>
        <message>
            <source>The prefill of other requests stalls decoding</source>
            <translation>其他请求的 Prefill 阻塞了 Decode</translation>
        </message>
        <message>
            <source>The prefill of the slowest requests takes long</source>
            <translation>最慢的请求 Prefill 耗时很长</translation>
        </message>
        <message>
            <source>The preview ends here; the report has %1 pages.</source>
            <translation>预览到此为止；报告共 %1 页。</translation>
        </message>
        <message>
            <source>The process could not be locked for a snapshot</source>
            <translation>为快照锁定进程失败</translation>
        </message>
        <message>
            <source>The process could not be unlocked after a snapshot</source>
            <translation>快照后解锁进程失败</translation>
        </message>
        <message>
            <source>The process has exited</source>
            <translation>进程已退出</translation>
        </message>
        <message>
            <source>The process is not the expected one</source>
            <translation>进程不匹配</translation>
        </message>
        <message>
            <source>The process was added twice</source>
            <translation>重复添加进程</translation>
        </message>
        <message>
            <source>The process was not found</source>
            <translation>未找到进程</translation>
        </message>
        <message>
            <source>The processes of chip %1 cannot be read.</source>
            <translation>无法读取芯片 %1 的进程。</translation>
        </message>
        <message>
            <source>The profile has none of these figures.</source>
            <translation>性能数据中没有这些指标。</translation>
        </message>
        <message>
            <source>The profile marks no steps, so all of its time on the device counts as one step.</source>
            <translation>性能数据未标记 Step，因此 Device 上的全部时间按一个 Step 计。</translation>
        </message>
        <message>
            <source>The profile or case in question</source>
            <translation>待考察的性能数据或工程</translation>
        </message>
        <message>
            <source>The profile or case to compare against</source>
            <translation>作为基线的性能数据或工程</translation>
        </message>
        <message>
            <source>The profiler's figure: from the start of the step on the host to its first task on the device.</source>
            <translation>Profiler 的指标：从 Step 在 Host 侧开始，到它在 Device 上的第一个任务。</translation>
        </message>
        <message>
            <source>The profiler's figure: the gaps between this step's first task on the device and the next step's first task.</source>
            <translation>Profiler 的指标：从本 Step 在 Device 上的第一个任务到下一个 Step 的第一个任务之间的间隙。</translation>
        </message>
        <message>
            <source>The profiler's figure: the step on the device, without the bubble.</source>
            <translation>Profiler 的指标：Step 在 Device 侧的时长，不含气泡。</translation>
        </message>
        <message>
            <source>The profiler's own summaries, for `faultline query`: %1</source>
            <translation>Profiler 自带的汇总，可用 `faultline query` 查询：%1</translation>
        </message>
        <message>
            <source>The profiler's results: %1</source>
            <translation>Profiler 的结果：%1</translation>
        </message>
        <message>
            <source>The profiler's summary has no single durations.</source>
            <translation>Profiler 的汇总数据不含单次耗时。</translation>
        </message>
        <message>
            <source>The profiling settings are not valid</source>
            <translation>Profiling 配置无效</translation>
        </message>
        <message>
            <source>The program loaded a stub library that is only meant for linking</source>
            <translation>程序加载了仅供编译链接使用的桩库</translation>
        </message>
        <message>
            <source>The program raised an exception at %1: %2.</source>
            <translation>程序在 %1 抛出了异常：%2。</translation>
        </message>
        <message>
            <source>The python3 of %1 has no torch_npu. Choose the Python or the container that has it, or a test of asys or ascend-dmi.</source>
            <translation>%1 的 python3 没有 torch_npu。请选择装有它的 Python 或容器，或改用 asys 或 ascend-dmi 的测试。</translation>
        </message>
        <message>
            <source>The queue id is not valid</source>
            <translation>队列 ID 无效</translation>
        </message>
        <message>
            <source>The queue is empty</source>
            <translation>队列为空</translation>
        </message>
        <message>
            <source>The queue is full</source>
            <translation>队列已满</translation>
        </message>
        <message>
            <source>The quickest like it</source>
            <translation>同等计算量中最快的</translation>
        </message>
        <message>
            <source>The rank table; - is standard input</source>
            <translation>Rank Table 文件；- 表示标准输入</translation>
        </message>
        <message>
            <source>The rank with the highest norm.</source>
            <translation>范数最大的 Rank。</translation>
        </message>
        <message>
            <source>The rank, device or process that reported the first failure.</source>
            <translation>报告首个故障的 Rank、设备或进程。</translation>
        </message>
        <message>
            <source>The ranks differ by %1 of the mean or more.</source>
            <translation>Rank 间的差异达到均值的 %1 或以上。</translation>
        </message>
        <message>
            <source>The ranks of a pipeline stage differ by over %1 of a step.</source>
            <translation>同一流水线 Stage 中各 Rank 的差异超过一个 Step 的 %1。</translation>
        </message>
        <message>
            <source>The ranks stand still in these files, but none is seen to wait for another. The job may hang, or only be idle or slow.</source>
            <translation>这些文件中各 Rank 都没有进展，但看不出谁在等待谁。作业可能卡住了，也可能只是空闲或较慢。</translation>
        </message>
        <message>
            <source>The ranks that spend most time in collectives.</source>
            <translation>集合通信耗时最多的 Rank。</translation>
        </message>
        <message>
            <source>The raw data is kept, since its export was not imported whole: %1</source>
            <translation>导出结果未能完整导入，因此保留了原始数据：%1</translation>
        </message>
        <message>
            <source>The record of this chip of %1</source>
            <translation>%1 上此芯片的记录</translation>
        </message>
        <message>
            <source>The recorded environment has this setting.</source>
            <translation>记录的环境变量中有此设置。</translation>
        </message>
        <message>
            <source>The recorded figures show no NaN and no unusual gradient.</source>
            <translation>记录的统计量中没有 NaN，也没有异常的梯度。</translation>
        </message>
        <message>
            <source>The recording does not show what held them back.</source>
            <translation>记录中看不出是什么阻塞了它们。</translation>
        </message>
        <message>
            <source>The recording holds %1 request, which is too few to find what slows some of them.</source>
            <translation>记录中只有 %1 个请求，不足以找出部分请求变慢的原因。</translation>
        </message>
        <message>
            <source>The recording holds %1 requests, which are too few to find what slows some of them.</source>
            <translation>记录中只有 %1 个请求，不足以找出部分请求变慢的原因。</translation>
        </message>
        <message>
            <source>The recording holds communication, but almost no computing</source>
            <translation>这段记录只有通信，几乎没有计算</translation>
        </message>
        <message>
            <source>The recording holds no requests.</source>
            <translation>记录中没有请求。</translation>
        </message>
        <message>
            <source>The reference</source>
            <translation>参照</translation>
        </message>
        <message>
            <source>The reference, in the same form</source>
            <translation>参照数据，形式同上</translation>
        </message>
        <message>
            <source>The report is on the clipboard, without its pictures.</source>
            <translation>报告已复制到剪贴板，不含图片。</translation>
        </message>
        <message>
            <source>The report is saved as %1.</source>
            <translation>报告已保存为 %1。</translation>
        </message>
        <message>
            <source>The report to write: *.html, *.pdf or *.md</source>
            <translation>要写入的报告：*.html、*.pdf 或 *.md</translation>
        </message>
        <message>
            <source>The request came from %1.</source>
            <translation>该申请来自 %1。</translation>
        </message>
        <message>
            <source>The request was for %1, and the driver still had %2.</source>
            <translation>申请的是 %1，而驱动还有 %2。</translation>
        </message>
        <message>
            <source>The resources in the call do not belong together</source>
            <translation>调用中的资源不匹配</translation>
        </message>
        <message>
            <source>The rest</source>
            <translation>其余</translation>
        </message>
        <message>
            <source>The ring buffer is empty</source>
            <translation>环形缓冲区中没有数据</translation>
        </message>
        <message>
            <source>The ring buffer was not initialised</source>
            <translation>环形缓冲区未初始化</translation>
        </message>
        <message>
            <source>The run turned to NaN at step %1</source>
            <translation>训练在 Step %1 变成了 NaN</translation>
        </message>
        <message>
            <source>The runs agree over %1 common steps: the mean error is %2, or %3.</source>
            <translation>两次运行在 %1 个共同 Step 上一致：平均误差为 %2，即 %3。</translation>
        </message>
        <message>
            <source>The runs do not agree over %1 common steps: the mean error is %2, or %3.</source>
            <translation>两次运行在 %1 个共同 Step 上不一致：平均误差为 %2，即 %3。</translation>
        </message>
        <message>
            <source>The runs do not agree: at step %1, only one of them has a finite value.</source>
            <translation>两次运行不一致：在 Step %1 只有一方有有限值。</translation>
        </message>
        <message>
            <source>The runs were profiled at different levels, and a higher level slows a job.</source>
            <translation>两次运行的采集级别不同，级别越高作业越慢。</translation>
        </message>
        <message>
            <source>The runtime could not create a thread, a lock or the like on the host</source>
            <translation>Runtime 在 Host 上创建线程、锁等资源失败</translation>
        </message>
        <message>
            <source>The runtime could not get a resource</source>
            <translation>Runtime 申请资源失败</translation>
        </message>
        <message>
            <source>The runtime is running on another platform</source>
            <translation>Runtime 运行在其他平台上</translation>
        </message>
        <message>
            <source>The runtime reports an error in device memory, but it says so of a bad address in software too.</source>
            <translation>Runtime 报告了 Device 内存错误，但软件使用了错误地址时它也这样报告。</translation>
        </message>
        <message>
            <source>The runtime suspects another device, but it says so of local faults too.</source>
            <translation>运行时怀疑是其他设备的问题，但它对本地故障也会这样提示。</translation>
        </message>
        <message>
            <source>The same error occurs on %1 chips, which suggests software.</source>
            <translation>同一错误出现在 %1 个芯片上，更像是软件问题。</translation>
        </message>
        <message>
            <source>The same setting was made twice</source>
            <translation>重复配置</translation>
        </message>
        <message>
            <source>The same subscription was made twice</source>
            <translation>重复订阅</translation>
        </message>
        <message>
            <source>The same thing was initialised twice</source>
            <translation>重复初始化</translation>
        </message>
        <message>
            <source>The scalar unit is busy for %1 of the time, and no other pipe for more than %2.</source>
            <translation>Scalar 单元的忙碌占比为 %1，其他流水线均不超过 %2。</translation>
        </message>
        <message>
            <source>The scrub also finds errors in memory that nothing uses.</source>
            <translation>内存巡检也会发现未使用内存中的错误。</translation>
        </message>
        <message>
            <source>The search failed</source>
            <translation>搜索失败</translation>
        </message>
        <message>
            <source>The server at %1 did not start its profiler: %2</source>
            <translation>位于 %1 的服务未能启动 Profiler：%2</translation>
        </message>
        <message>
            <source>The server at %1 did not stop its profiler: %2</source>
            <translation>位于 %1 的服务未能停止 Profiler：%2</translation>
        </message>
        <message>
            <source>The server ended before it wrote its data.</source>
            <translation>服务在写出数据前已结束。</translation>
        </message>
        <message>
            <source>The server is overloaded, and most requests wait in its queue</source>
            <translation>服务过载，多数请求在排队</translation>
        </message>
        <message>
            <source>The server may have had no requests then. Record it under a steady load.</source>
            <translation>当时服务可能没有收到请求。请在稳定负载下采集。</translation>
        </message>
        <message>
            <source>The server of each hccn.conf, if the table has several servers</source>
            <translation>表中有多台服务器时，指明各 hccn.conf 属于哪一台</translation>
        </message>
        <message>
            <source>The server side of the connection could not be created</source>
            <translation>连接的服务端创建失败</translation>
        </message>
        <message>
            <source>The server side of the connection exists already</source>
            <translation>连接的服务端已存在</translation>
        </message>
        <message>
            <source>The server side of the connection is busy</source>
            <translation>连接的服务端忙</translation>
        </message>
        <message>
            <source>The server's torch_profiler_dir</source>
            <translation>服务的 torch_profiler_dir</translation>
        </message>
        <message>
            <source>The setting does not exist</source>
            <translation>该配置不存在</translation>
        </message>
        <message>
            <source>The share of the requests to global memory that the L2 cache serves.</source>
            <translation>对全局内存的请求中由 L2 Cache 命中的比例。</translation>
        </message>
        <message>
            <source>The shell of the test ended early. %1</source>
            <translation>测试所在的 shell 提前退出。%1</translation>
        </message>
        <message>
            <source>The size of a file is not valid</source>
            <translation>文件大小无效</translation>
        </message>
        <message>
            <source>The size of the graph that has run these tokens.</source>
            <translation>执行这些 Token 的图的尺寸。</translation>
        </message>
        <message>
            <source>The size of the model is not valid</source>
            <translation>模型大小无效</translation>
        </message>
        <message>
            <source>The size set for the operator cache is not valid</source>
            <translation>算子缓存数量的配置无效</translation>
        </message>
        <message>
            <source>The slowest</source>
            <translation>最慢的请求</translation>
        </message>
        <message>
            <source>The slowest request took %1</source>
            <translation>最慢的请求耗时 %1</translation>
        </message>
        <message>
            <source>The slowest requests wait in the queue</source>
            <translation>最慢的请求慢在排队</translation>
        </message>
        <message>
            <source>The slowest requests, each from its arrival on</source>
            <translation>最慢的请求（各自从到达起）</translation>
        </message>
        <message>
            <source>The slowest steps</source>
            <translation>最慢的 Step</translation>
        </message>
        <message>
            <source>The slowest transfers take %1, and a usual one %2.</source>
            <translation>最慢的传输耗时 %1，一般为 %2。</translation>
        </message>
        <message>
            <source>The snapshot does not record a failed request. The job's log has it, and is used if its device and its allocated memory fit this snapshot.</source>
            <translation>快照没有记录失败的申请。作业日志中有该信息；当日志中的设备和已分配内存与此快照相符时才会采用。</translation>
        </message>
        <message>
            <source>The socket for the questions of ssh cannot be opened: %1.</source>
            <translation>无法打开用于 ssh 提问的套接字：%1。</translation>
        </message>
        <message>
            <source>The staging folder %1 must be absolute, and at most 80 letters, digits and _-./ long, since the vendor's tools refuse others.</source>
            <translation>暂存文件夹 %1 必须是绝对路径，只能包含字母、数字和 _-./，且不超过 80 个字符，否则厂商工具不接受。</translation>
        </message>
        <message>
            <source>The step had nothing more for the device.</source>
            <translation>该 Step 已没有要交给设备的任务。</translation>
        </message>
        <message>
            <source>The step time drifts upwards</source>
            <translation>Step 耗时逐渐变长</translation>
        </message>
        <message>
            <source>The step time jumps at step %1</source>
            <translation>Step 耗时在 Step %1 突然变长</translation>
        </message>
        <message>
            <source>The step times cannot be compared.</source>
            <translation>无法比较 Step 耗时。</translation>
        </message>
        <message>
            <source>The stream belongs to another context</source>
            <translation>该 Stream 属于另一个 Context</translation>
        </message>
        <message>
            <source>The stream cannot hold more tasks</source>
            <translation>Stream 的任务队列已满</translation>
        </message>
        <message>
            <source>The stream has no tasks</source>
            <translation>Stream 中没有任务</translation>
        </message>
        <message>
            <source>The stream is not bound to this model</source>
            <translation>Stream 未绑定到该模型</translation>
        </message>
        <message>
            <source>The stream is not subscribed for callbacks, or was subscribed twice</source>
            <translation>Stream 未订阅回调或重复订阅</translation>
        </message>
        <message>
            <source>The stream's task group is in the wrong state for this call</source>
            <translation>Stream 任务组的状态不允许该调用</translation>
        </message>
        <message>
            <source>The stream's task group was interrupted</source>
            <translation>Stream 任务组被中断</translation>
        </message>
        <message>
            <source>The stream's tasks are being aborted</source>
            <translation>Stream 上的任务正在中止</translation>
        </message>
        <message>
            <source>The stream's tasks have not finished yet</source>
            <translation>Stream 上的任务尚未完成</translation>
        </message>
        <message>
            <source>The system option was read before it was set</source>
            <translation>读取了尚未设置的系统参数</translation>
        </message>
        <message>
            <source>The system's log could not be read, which may need root. Only it tells of the OOM killer.</source>
            <translation>无法读取系统日志，这可能需要 root。只有它会记录 OOM killer。</translation>
        </message>
        <message>
            <source>The table</source>
            <translation>Rank Table 内容</translation>
        </message>
        <message>
            <source>The table has %1 mistake.</source>
            <translation>表中有 %1 处错误。</translation>
        </message>
        <message>
            <source>The table has %1 mistakes.</source>
            <translation>表中有 %1 处错误。</translation>
        </message>
        <message>
            <source>The table is cut off before its counts of ECC errors.</source>
            <translation>表格在 ECC 错误计数之前被截断。</translation>
        </message>
        <message>
            <source>The table is valid: %1.</source>
            <translation>表有效：%1。</translation>
        </message>
        <message>
            <source>The table of processes leaves out a chip, so it may be cut off.</source>
            <translation>进程表漏掉了某颗芯片，因此它可能被截断了。</translation>
        </message>
        <message>
            <source>The target of a file transfer has no space left</source>
            <translation>文件传输的目标端空间不足</translation>
        </message>
        <message>
            <source>The target of a file transfer is already being written</source>
            <translation>文件传输的目标文件正在被写入</translation>
        </message>
        <message>
            <source>The target path of a file transfer cannot be written</source>
            <translation>没有文件传输目标路径的写权限</translation>
        </message>
        <message>
            <source>The target path of a file transfer is not allowed</source>
            <translation>文件传输的目标路径不合法</translation>
        </message>
        <message>
            <source>The tensors agree.</source>
            <translation>张量一致。</translation>
        </message>
        <message>
            <source>The tensors do not agree: %1.</source>
            <translation>张量不一致：%1。</translation>
        </message>
        <message>
            <source>The test could not be carried out. That is no hardware fault.</source>
            <translation>测试未能执行，这不属于硬件故障。</translation>
        </message>
        <message>
            <source>The test could not restore the chip's voltage.</source>
            <translation>测试未能恢复芯片电压。</translation>
        </message>
        <message>
            <source>The test did not run to a verdict.</source>
            <translation>测试未运行至得出结论。</translation>
        </message>
        <message>
            <source>The test is not killed. It goes on by itself, and is recorded as interrupted.</source>
            <translation>测试不会被终止，它将自行继续运行，并记录为已中断。</translation>
        </message>
        <message>
            <source>The text is too long: a note holds %1 bytes.</source>
            <translation>文本过长：一条笔记最多 %1 字节。</translation>
        </message>
        <message>
            <source>The thread has no current context</source>
            <translation>该线程没有当前 Context</translation>
        </message>
        <message>
            <source>The thread is not running</source>
            <translation>线程未运行</translation>
        </message>
        <message>
            <source>The thread is not subscribed for callbacks, or was subscribed twice</source>
            <translation>线程未订阅回调或重复订阅</translation>
        </message>
        <message>
            <source>The thread is not subscribed to the callbacks of a stream</source>
            <translation>该线程未订阅 Stream 的回调</translation>
        </message>
        <message>
            <source>The thread runs on a CPU that it may not use</source>
            <translation>线程运行在不允许的 CPU 上</translation>
        </message>
        <message>
            <source>The time before the last rank of the group had come.</source>
            <translation>通信域中最后一个 Rank 到达之前的时间。</translation>
        </message>
        <message>
            <source>The time in a step in which a kernel computes on the device. Communication may run at the same time.</source>
            <translation>一个 Step 中 Device 上有 Kernel 在计算的时间。通信可能同时进行。</translation>
        </message>
        <message>
            <source>The time in a step in which the device communicates, or waits for other ranks, while no kernel computes. The profiler calls it Communication(Not Overlapped).</source>
            <translation>一个 Step 中 Device 在通信或等待其他 Rank、且没有 Kernel 在计算的时间。Profiler 称之为 Communication(Not Overlapped)。</translation>
        </message>
        <message>
            <source>The time in a step in which the device neither computes nor communicates. Unlike the profiler's Free, it includes the time before the first kernel and after the last.</source>
            <translation>一个 Step 中 Device 既不计算也不通信的时间。与 Profiler 的 Free 不同，它还包括第一个 Kernel 之前和最后一个 Kernel 之后的时间。</translation>
        </message>
        <message>
            <source>The time in the receives of a pipeline, and in its batched sends and receives while no kernel computes.</source>
            <translation>流水线中接收的耗时，加上批量收发中没有 Kernel 在计算的时间。</translation>
        </message>
        <message>
            <source>The time in which data moves over a link.</source>
            <translation>数据在链路上传输的时间。</translation>
        </message>
        <message>
            <source>The time limit ran out for %1, as when it waits for a flag or a barrier that never comes.</source>
            <translation>%1 执行超时，常见于一直等不到某个标志或屏障。</translation>
        </message>
        <message>
            <source>The time limit ran out for %1, which was probably waiting for another rank.</source>
            <translation>%1 执行超时，当时很可能在等待其他 Rank。</translation>
        </message>
        <message>
            <source>The time limit ran out for %1: %2.</source>
            <translation>%1 执行超时：%2。</translation>
        </message>
        <message>
            <source>The time of each core</source>
            <translation>各核耗时</translation>
        </message>
        <message>
            <source>The time of the exchange before them. The rank that comes last has the least.</source>
            <translation>专家计算之前的数据交换耗时。最后到达的 Rank 耗时最短。</translation>
        </message>
        <message>
            <source>The time of the failure on the clock of its host.</source>
            <translation>故障发生的时间，以所在主机的时钟为准。</translation>
        </message>
        <message>
            <source>The time of the grouped matmuls, which grows with the tokens that the rank's experts get.</source>
            <translation>GroupedMatmul 的耗时，随该 Rank 的专家收到的 Token 数增长。</translation>
        </message>
        <message>
            <source>The time of the kernels that it launched, with those of the modules inside it and of its backward pass.</source>
            <translation>它下发的 Kernel 的耗时，包含其内部模块和反向的 Kernel。</translation>
        </message>
        <message>
            <source>The time, if a file does not give it</source>
            <translation>文件未注明时间时使用的时间</translation>
        </message>
        <message>
            <source>The timeline starts with the job's first record.</source>
            <translation>收到作业的第一条记录后开始显示时间线。</translation>
        </message>
        <message>
            <source>The times are sums over all steps.</source>
            <translation>耗时是所有 Step 的总和。</translation>
        </message>
        <message>
            <source>The tool crashed or was killed.</source>
            <translation>工具崩溃或被终止。</translation>
        </message>
        <message>
            <source>The tool printed nothing.</source>
            <translation>工具没有任何输出。</translation>
        </message>
        <message>
            <source>The totals leave out Overlap Analysis, which restates other lanes.</source>
            <translation>合计不含 Overlap Analysis，因为它与其他泳道的内容重复。</translation>
        </message>
        <message>
            <source>The trace is saved as %1.</source>
            <translation>跟踪已保存为 %1。</translation>
        </message>
        <message>
            <source>The trace to write: *.json, or *.json.gz</source>
            <translation>要写入的跟踪文件：*.json 或 *.json.gz</translation>
        </message>
        <message>
            <source>The trainer found it there before any all-reduce.</source>
            <translation>训练框架在任何 AllReduce 之前就在该 Rank 上发现了它。</translation>
        </message>
        <message>
            <source>The transfer was interrupted. %1</source>
            <translation>传输中断。%1</translation>
        </message>
        <message>
            <source>The trigger could not be written to %1: %2</source>
            <translation>无法将触发配置写入 %1：%2</translation>
        </message>
        <message>
            <source>The two have no kernel of the same name. Name one launch's folder on each side.</source>
            <translation>两边没有同名的算子。请在每一边各指定一次运行的文件夹。</translation>
        </message>
        <message>
            <source>The two ran on different chips: %1 and %2.</source>
            <translation>两边在不同的芯片上运行：%1 和 %2。</translation>
        </message>
        <message>
            <source>The two runs have nothing in common in this view.</source>
            <translation>两次运行在此视图中没有共同项。</translation>
        </message>
        <message>
            <source>The type of allocation is not valid</source>
            <translation>内存申请类型无效</translation>
        </message>
        <message>
            <source>The type of memory is not valid</source>
            <translation>内存类型无效</translation>
        </message>
        <message>
            <source>The value of --input_shape is not valid</source>
            <translation>--input_shape 的取值无效</translation>
        </message>
        <message>
            <source>The values of these tensors cannot be compared.</source>
            <translation>无法对比这些张量的值。</translation>
        </message>
        <message>
            <source>The variables of your interactive shell cannot be read.</source>
            <translation>无法读取你的交互式 shell 的变量。</translation>
        </message>
        <message>
            <source>The vendor does not support it in containers.</source>
            <translation>厂商不支持在容器中使用它。</translation>
        </message>
        <message>
            <source>The vendor's guide asks for 1,000 steps or more.</source>
            <translation>厂商指南要求至少对比 1,000 个 Step。</translation>
        </message>
        <message>
            <source>The view of that page, as its command names it</source>
            <translation>该页面的视图，名称与对应命令中的相同</translation>
        </message>
        <message>
            <source>The voltage cannot be read before and after, since that needs asys and root on bare metal.</source>
            <translation>无法读取测试前后的电压，因为这需要在物理机上以 root 身份运行 asys。</translation>
        </message>
        <message>
            <source>The wait for a callback timed out</source>
            <translation>等待回调超时</translation>
        </message>
        <message>
            <source>The wait for the device's report timed out</source>
            <translation>等待设备上报结果超时</translation>
        </message>
        <message>
            <source>The waiting before the first data moves.</source>
            <translation>首次传输数据之前的等待时间。</translation>
        </message>
        <message>
            <source>The weights differ: %1.</source>
            <translation>权重不同：%1。</translation>
        </message>
        <message>
            <source>The whole case</source>
            <translation>整个工程</translation>
        </message>
        <message>
            <source>The whole plog of the process names the kernel, its cores and its arguments. It is in ~/ascend/log/debug/plog on the host.</source>
            <translation>进程的完整 plog 记录了 Kernel 名称、所用的核及其参数，位于主机的 ~/ascend/log/debug/plog 下。</translation>
        </message>
        <message>
            <source>The whole recording.</source>
            <translation>完整记录。</translation>
        </message>
        <message>
            <source>The whole recording. The flags carry the numbers of the notes.</source>
            <translation>完整记录。旗标上的数字为笔记编号。</translation>
        </message>
        <message>
            <source>The window closes as soon as the file is written.</source>
            <translation>文件写完后窗口即关闭。</translation>
        </message>
        <message>
            <source>The workspace in a static kernel's JSON file is not valid</source>
            <translation>静态 Kernel 的 JSON 文件中 workspace 信息无效</translation>
        </message>
        <message>
            <source>The zone of the files' times, such as +08:00</source>
            <translation>文件中时间的时区，如 +08:00</translation>
        </message>
        <message>
            <source>The zone was not saved. %1</source>
            <translation>时区未保存。%1</translation>
        </message>
        <message>
            <source>Their pipes wait for each other. Fuse them with their neighbours, or tune their tiling with AOE.</source>
            <translation>其流水线在相互等待。请将其与相邻算子融合，或用 AOE 调优其 Tiling。</translation>
        </message>
        <message>
            <source>Theme of the &amp;Desktop</source>
            <translation>跟随系统主题(&amp;D)</translation>
        </message>
        <message>
            <source>There are %1 tables; this is the last.</source>
            <translation>共有 %1 张表，这是最后一张。</translation>
        </message>
        <message>
            <source>There are no logs of CANN on %1.</source>
            <translation>%1 上没有 CANN 的日志。</translation>
        </message>
        <message>
            <source>There are no points.</source>
            <translation>没有数据点。</translation>
        </message>
        <message>
            <source>There are none.</source>
            <translation>暂无记录。</translation>
        </message>
        <message>
            <source>There are too many names to hide: %1.</source>
            <translation>需要隐藏的名称过多：%1。</translation>
        </message>
        <message>
            <source>There are too many threads</source>
            <translation>线程数超过上限</translation>
        </message>
        <message>
            <source>There is no %1 on %2.</source>
            <translation>%2 上没有 %1。</translation>
        </message>
        <message>
            <source>There is no %1 on %2. The doctor says what is missing.</source>
            <translation>%2 上没有 %1。可通过环境体检查看缺少什么。</translation>
        </message>
        <message>
            <source>There is no Ascend driver on %1. If the NPUs are in a server, name it as ssh knows it. Profiles and fault bundles open without a driver.</source>
            <translation>%1 上没有 Ascend 驱动。如果 NPU 在服务器上，请用 ssh 所用的名称指定该服务器。打开性能数据和故障包不需要驱动。</translation>
        </message>
        <message>
            <source>There is no Ascend driver.</source>
            <translation>没有 Ascend 驱动。</translation>
        </message>
        <message>
            <source>There is no C++ compiler on %1 to build the collector. Install g++, or build it on a machine of the same kind and name its folder.</source>
            <translation>%1 上没有 C++ 编译器，无法编译采集器。请安装 g++，或在同类机器上编译后指定其所在文件夹。</translation>
        </message>
        <message>
            <source>There is no chip %1 on %2. The host has: %3.</source>
            <translation>%2 上没有芯片 %1。该主机有：%3。</translation>
        </message>
        <message>
            <source>There is no display, so a screenshot of the window was saved to %1</source>
            <translation>没有显示器，已将窗口截图保存到 %1</translation>
        </message>
        <message>
            <source>There is no domain %1. The case has: %2.</source>
            <translation>不存在域 %1。工程中有：%2。</translation>
        </message>
        <message>
            <source>There is no folder %1 on %2.</source>
            <translation>%2 上没有文件夹 %1。</translation>
        </message>
        <message>
            <source>There is no framework to train with.</source>
            <translation>没有可用于训练的框架。</translation>
        </message>
        <message>
            <source>There is no libmspti.so in CANN on %1. It comes with the toolkit from 8.0.RC3, for A2, A3, 310B and 950.</source>
            <translation>%1 上的 CANN 中没有 libmspti.so。它自 8.0.RC3 起随 Toolkit 提供，适用于 A2、A3、310B 和 950。</translation>
        </message>
        <message>
            <source>There is no npu-smi in %1. Mount it and /usr/local/Ascend/driver from the host, or leave the container out.</source>
            <translation>%1 中没有 npu-smi。请从主机挂载它和 /usr/local/Ascend/driver，或不指定容器。</translation>
        </message>
        <message>
            <source>There is no py-spy on %1. Install it there with `pip install py-spy`; the job need not be restarted.</source>
            <translation>%1 上没有 py-spy。请在那里用 `pip install py-spy` 安装；作业无需重启。</translation>
        </message>
        <message>
            <source>There is no step #%1. The case has: %2.</source>
            <translation>不存在 Step #%1。工程中有：%2。</translation>
        </message>
        <message>
            <source>There is no such capture. The command info lists them.</source>
            <translation>没有这次采集。可用 info 命令列出所有采集。</translation>
        </message>
        <message>
            <source>There is no such rank. The case has: %1.</source>
            <translation>没有这个 Rank。工程中有：%1。</translation>
        </message>
        <message>
            <source>There is no table of processes, so none are listed.</source>
            <translation>没有进程表，因此未列出进程。</translation>
        </message>
        <message>
            <source>There is no test %1.</source>
            <translation>没有名为 %1 的测试。</translation>
        </message>
        <message>
            <source>There is no verdict, since %1.</source>
            <translation>无法得出结论，原因：%1。</translation>
        </message>
        <message>
            <source>There is no verdict, since the comparison did not finish.</source>
            <translation>比较未完成，因此没有结论。</translation>
        </message>
        <message>
            <source>There is no verdict: %1 gives no steps, so its points cannot be paired. Give its trainer_state.json.</source>
            <translation>无法给出结论：%1 中没有 Step 序号，数据点无法配对。请改用它的 trainer_state.json。</translation>
        </message>
        <message>
            <source>There is no verdict: %1 has no series named %2. `faultline curves --by series` lists those that it has.</source>
            <translation>无法给出结论：%1中没有名为 %2 的序列。`faultline curves --by series` 可列出已有的序列。</translation>
        </message>
        <message>
            <source>There is no verdict: of the %1 calls in %2 and the %3 in %4, only %5 are alike. Dump the same model, with the same framework and at the same level, in both runs.</source>
            <translation>无法给出结论：%2 中的 %1 个调用与 %4 中的 %3 个调用只有 %5 个能对应。请在两次运行中用同一个框架、以相同级别 Dump 同一个模型。</translation>
        </message>
        <message>
            <source>There is no verdict: the dump in %1 is cut short, or ends early. The first %2 calls agree.</source>
            <translation>无法给出结论：%1 中的 Dump 不完整或提前结束。前 %2 个调用是一致的。</translation>
        </message>
        <message>
            <source>There is no verdict: the dumps have no step and rank in common.</source>
            <translation>无法给出结论：两份 Dump 没有共同的 Step 和 Rank。</translation>
        </message>
        <message>
            <source>There is no verdict: the dumps hold no values. Dump with the task statistics or tensor.</source>
            <translation>无法给出结论：Dump 中没有数值。请以 statistics 或 tensor 任务 Dump。</translation>
        </message>
        <message>
            <source>There is no verdict: the runs have too few steps in common (%1). The base has steps %2 to %3, and the new run %4 to %5.</source>
            <translation>无法给出结论：两次运行共同的 Step 太少（%1 个）。基线为 Step %2 到 %3，新运行为 %4 到 %5。</translation>
        </message>
        <message>
            <source>There is not enough memory.</source>
            <translation>内存不足。</translation>
        </message>
        <message>
            <source>There is nothing to import.</source>
            <translation>没有可导入的内容。</translation>
        </message>
        <message>
            <source>There is nothing to overlap it with. Record a whole step on all ranks, to see what this rank waits for.</source>
            <translation>没有可用来掩盖通信的计算。请在所有 Rank 上采集一个完整的 Step，以查明此 Rank 在等什么。</translation>
        </message>
        <message>
            <source>These are the %1 largest of %2 blocks.</source>
            <translation>这是 %2 个块中最大的 %1 个。</translation>
        </message>
        <message>
            <source>These are the %1 slowest of %2 requests.</source>
            <translation>这是 %2 个请求中最慢的 %1 个。</translation>
        </message>
        <message>
            <source>These are the %1 with the largest gain.</source>
            <translation>以上是收益最大的 %1 项。</translation>
        </message>
        <message>
            <source>These are the first %1 of %2 batches.</source>
            <translation>这是 %2 个 Batch 中的前 %1 个。</translation>
        </message>
        <message>
            <source>These are the first %1 of %2 events.</source>
            <translation>这是 %2 个事件中的前 %1 个。</translation>
        </message>
        <message>
            <source>These are the newest %1. --top 0 lists all.</source>
            <translation>以上是最新的 %1 条。--top 0 可列出全部。</translation>
        </message>
        <message>
            <source>These blocks were allocated in the chosen events, and not freed by the last of them.</source>
            <translation>这些块在所选事件中分配，且到其中最后一个事件时仍未释放。</translation>
        </message>
        <message>
            <source>These captures have no step #%1.</source>
            <translation>这些采集中没有 Step #%1。</translation>
        </message>
        <message>
            <source>These chips do not report this.</source>
            <translation>这些芯片不提供此数据。</translation>
        </message>
        <message>
            <source>These device files are missing: %1.</source>
            <translation>缺少以下设备文件：%1。</translation>
        </message>
        <message>
            <source>These dumps hold statistics, which cannot show that elements have changed places.</source>
            <translation>这些 Dump 只有统计量，看不出元素位置的变化。</translation>
        </message>
        <message>
            <source>These files hold no series named %1. --by series lists those that they have.</source>
            <translation>这些文件中没有名为 %1 的序列。--by series 可列出已有的序列。</translation>
        </message>
        <message>
            <source>These files hold no training curve and no dump.</source>
            <translation>这些文件中没有训练曲线，也没有 Dump。</translation>
        </message>
        <message>
            <source>These files show no pipeline. That needs the profiles of ranks in two or more stages.</source>
            <translation>这些文件中看不到流水线。这需要至少两个 Stage 的 Rank 的性能数据。</translation>
        </message>
        <message>
            <source>These lanes have no slice in this range.</source>
            <translation>这些泳道在此区间内没有事件。</translation>
        </message>
        <message>
            <source>These logs cannot tell.</source>
            <translation>从这些日志无法判断。</translation>
        </message>
        <message>
            <source>These stay out of the report.</source>
            <translation>这些问题不会写入报告。</translation>
        </message>
        <message>
            <source>These would each win under 1% of a step: %1.</source>
            <translation>以下各项的收益都不到 Step 耗时的 1%：%1。</translation>
        </message>
        <message>
            <source>They appear once the driver is loaded.</source>
            <translation>驱动加载后，它们就会出现。</translation>
        </message>
        <message>
            <source>They cannot be read.</source>
            <translation>无法读取。</translation>
        </message>
        <message>
            <source>They differ at step %1, the first that both have logged. Log every step, to learn whether the very first agrees.</source>
            <translation>两者在都有记录的第一个 Step（%1）就不一致。请打印每个 Step，以确认最初的 Step 是否一致。</translation>
        </message>
        <message>
            <source>They have %1 input tokens, and a usual request has %2.</source>
            <translation>它们有 %1 个输入 token，一般请求为 %2 个。</translation>
        </message>
        <message>
            <source>They take %1 of all kernel time.</source>
            <translation>占全部 Kernel 耗时的 %1。</translation>
        </message>
        <message>
            <source>They wait %1 for their first batch. %2</source>
            <translation>它们等待 %1 才进入首个 Batch。%2</translation>
        </message>
        <message>
            <source>This Faultline was built without its window (FAULTLINE_GUI=OFF), so it cannot draw a PDF. Write .html or .md.</source>
            <translation>此 Faultline 构建时未包含窗口（FAULTLINE_GUI=OFF），无法绘制 PDF。请改用 .html 或 .md。</translation>
        </message>
        <message>
            <source>This Faultline was built without its window (FAULTLINE_GUI=OFF), so it cannot draw one.</source>
            <translation>此 Faultline 构建时未包含窗口（FAULTLINE_GUI=OFF），无法绘制窗口。</translation>
        </message>
        <message>
            <source>This case cannot be written, so your latest notes exist only in this window.</source>
            <translation>此工程无法写入，最新的笔记只存在于当前窗口中。</translation>
        </message>
        <message>
            <source>This case has a memory snapshot. The page Snapshot, or faultline snapshot, says what held the memory.</source>
            <translation>此工程包含内存快照。“内存快照”页面或 faultline snapshot 会说明是什么占用了内存。</translation>
        </message>
        <message>
            <source>This case holds no profile</source>
            <translation>此工程没有性能数据</translation>
        </message>
        <message>
            <source>This cause</source>
            <translation>此原因</translation>
        </message>
        <message>
            <source>This chip failed a stress test with a hardware fault %1.</source>
            <translation>该芯片在%1因硬件故障未通过压力测试。</translation>
        </message>
        <message>
            <source>This chip passed a stress test %1.</source>
            <translation>该芯片在%1通过了压力测试。</translation>
        </message>
        <message>
            <source>This chip: %1</source>
            <translation>此芯片：%1</translation>
        </message>
        <message>
            <source>This history is synthetic: no NPU measured it.</source>
            <translation>此历史记录为合成数据，并非在 NPU 上实测。</translation>
        </message>
        <message>
            <source>This host memory is already registered</source>
            <translation>该 Host 内存已注册</translation>
        </message>
        <message>
            <source>This host memory is not registered</source>
            <translation>该 Host 内存未注册</translation>
        </message>
        <message>
            <source>This is the strongest sign of silent data corruption.</source>
            <translation>这是静默数据错误最有力的迹象。</translation>
        </message>
        <message>
            <source>This kernel</source>
            <translation>此 Kernel</translation>
        </message>
        <message>
            <source>This kind of JPEG image is not supported</source>
            <translation>不支持该 JPEG 图片格式</translation>
        </message>
        <message>
            <source>This link</source>
            <translation>此链路</translation>
        </message>
        <message>
            <source>This machine; or user@host, as for ssh</source>
            <translation>本机；或按 ssh 的写法填写 user@host</translation>
        </message>
        <message>
            <source>This msprof or this chip lacks an option (%1). Try a smaller preset, or the export type text.</source>
            <translation>此 msprof 或此芯片不支持某个选项（%1）。请尝试更精简的预设，或将导出类型设为 text。</translation>
        </message>
        <message>
            <source>This needs the blocks of memory and the modules: profile with profile_memory=True and with_modules=True.</source>
            <translation>这需要内存块和模块信息：请用 profile_memory=True 和 with_modules=True 采集。</translation>
        </message>
        <message>
            <source>This note is damaged: %1</source>
            <translation>该笔记已损坏：%1</translation>
        </message>
        <message>
            <source>This operator's task cannot be updated</source>
            <translation>不支持更新该算子的任务</translation>
        </message>
        <message>
            <source>This page appears when all data is there, since an answer from a part of it could be wrong.</source>
            <translation>全部数据就绪后才显示此页，因为仅凭部分数据得出的结论可能有误。</translation>
        </message>
        <message>
            <source>This page needs the kernels of a profile, or its step_trace_time.csv. Profile with ProfilerActivity.NPU.</source>
            <translation>此页面需要性能数据中的 Kernel 或 step_trace_time.csv。请启用 ProfilerActivity.NPU 进行采集。</translation>
        </message>
        <message>
            <source>This page needs the kernels of two or more ranks. Profile every rank with ProfilerActivity.NPU, and open the folder that holds them all.</source>
            <translation>此页面需要至少两个 Rank 的 Kernel。请用 ProfilerActivity.NPU 采集每个 Rank，再打开包含它们的文件夹。</translation>
        </message>
        <message>
            <source>This rank came last, %1 after the first.</source>
            <translation>本 Rank 最晚到达，比最早的晚 %1。</translation>
        </message>
        <message>
            <source>This rank has recorded no other step.</source>
            <translation>该 Rank 没有记录其他 Step。</translation>
        </message>
        <message>
            <source>This release of MSPTI lacks records of kind %1.</source>
            <translation>此版本的 MSPTI 不提供 %1 类型的记录。</translation>
        </message>
        <message>
            <source>This run left no output.</source>
            <translation>此次测试没有留下输出。</translation>
        </message>
        <message>
            <source>This signature was seen again: %1, first %2.</source>
            <translation>该故障特征此后又出现过 %1，首次在 %2。</translation>
        </message>
        <message>
            <source>This signature was seen before: %1, first %2.</source>
            <translation>该故障特征此前出现过 %1，首次在 %2。</translation>
        </message>
        <message>
            <source>This system or device does not support the call</source>
            <translation>当前系统或设备不支持该调用</translation>
        </message>
        <message>
            <source>This test changes the chips' voltage. Killing it, or a job that starts meanwhile, can leave that changed.</source>
            <translation>此测试会改变芯片电压。强行终止测试或在此期间启动作业，可能导致电压无法恢复。</translation>
        </message>
        <message>
            <source>This test needs CANN 8.3.RC1.</source>
            <translation>此测试需要 CANN 8.3.RC1。</translation>
        </message>
        <message>
            <source>This torch_npu also returns 0 when it skips the test, and the free memory is not known.</source>
            <translation>此版本的 torch_npu 跳过测试时也返回 0，且空闲内存未知。</translation>
        </message>
        <message>
            <source>This torch_npu always starts at the next step. Leave the start step out.</source>
            <translation>此版本的 torch_npu 总是从下一个 Step 开始。请不要指定起始 Step。</translation>
        </message>
        <message>
            <source>This torch_npu does not have the test.</source>
            <translation>此版本的 torch_npu 不提供该测试。</translation>
        </message>
        <message>
            <source>This torch_npu is older than 7.1, and cannot filter domains.</source>
            <translation>此 torch_npu 版本低于 7.1，无法按域筛选。</translation>
        </message>
        <message>
            <source>This torch_npu is older than 7.2, and starts only at a step whose number it is given. Give a start step that the job has yet to reach; its first is 1.</source>
            <translation>此 torch_npu 版本低于 7.2，只能从指定编号的 Step 开始。请指定作业尚未到达的起始 Step；编号从 1 开始。</translation>
        </message>
        <message>
            <source>This type of task is not supported</source>
            <translation>不支持该任务类型</translation>
        </message>
        <message>
            <source>Those listed</source>
            <translation>已列出的项</translation>
        </message>
        <message>
            <source>Those of the run in question</source>
            <translation>待检查运行的对应文件</translation>
        </message>
        <message>
            <source>Threshold</source>
            <translation>阈值</translation>
        </message>
        <message>
            <source>Tiling data</source>
            <translation>Tiling 数据</translation>
        </message>
        <message>
            <source>Time</source>
            <translation>时间</translation>
        </message>
        <message>
            <source>Time between tokens</source>
            <translation>token 间隔</translation>
        </message>
        <message>
            <source>Time of the Peak</source>
            <translation>峰值时刻</translation>
        </message>
        <message>
            <source>Time of the fault</source>
            <translation>故障时间</translation>
        </message>
        <message>
            <source>Time on the host, summed over all instances (%1)</source>
            <translation>Host 侧耗时，所有实例的总和（%1）</translation>
        </message>
        <message>
            <source>Time per token</source>
            <translation>每 Token 耗时</translation>
        </message>
        <message>
            <source>Time zone of the logs</source>
            <translation>日志的时区</translation>
        </message>
        <message>
            <source>Timeline</source>
            <translation>时间线</translation>
        </message>
        <message>
            <source>Timeline view</source>
            <translation>时间线视图</translation>
        </message>
        <message>
            <source>Times and counts are means for one step of one rank.</source>
            <translation>耗时和次数均为单个 Rank 单个 Step 的均值。</translation>
        </message>
        <message>
            <source>Times from one node to another are only as exact as the clocks of their hosts.</source>
            <translation>跨节点的时间，其精度取决于各主机的时钟。</translation>
        </message>
        <message>
            <source>Title</source>
            <translation>标题</translation>
        </message>
        <message>
            <source>To</source>
            <translation>目标</translation>
        </message>
        <message>
            <source>To Rank</source>
            <translation>目标 Rank</translation>
        </message>
        <message>
            <source>To add the host's fault bundle to this case and diagnose it, run: %1</source>
            <translation>要将主机的故障包加入此工程并诊断，请运行：%1</translation>
        </message>
        <message>
            <source>To avoid TransData, try torch.npu.config.allow_internal_format = False.</source>
            <translation>为避免 TransData，可尝试 torch.npu.config.allow_internal_format = False。</translation>
        </message>
        <message>
            <source>To event</source>
            <translation>结束事件</translation>
        </message>
        <message>
            <source>To open it: faultline %1</source>
            <translation>打开方式：faultline %1</translation>
        </message>
        <message>
            <source>To open the folder %1, write ./%1.</source>
            <translation>要打开文件夹 %1，请写成 ./%1。</translation>
        </message>
        <message>
            <source>To see the elements there, dump with "task": "tensor" and "list": ["%1"].</source>
            <translation>要查看该处的各元素，请以 "task": "tensor" 和 "list": ["%1"] 进行 Dump。</translation>
        </message>
        <message>
            <source>To, in Group</source>
            <translation>目标（域内编号）</translation>
        </message>
        <message>
            <source>Tokens</source>
            <translation>Token 数</translation>
        </message>
        <message>
            <source>Tokens a second</source>
            <translation>每秒 token 数</translation>
        </message>
        <message>
            <source>Tokens of each expert: %1</source>
            <translation>各专家的 token 数：%1</translation>
        </message>
        <message>
            <source>Too few requests have their arrival and first token recorded, so they cannot be judged.</source>
            <translation>到达和首个 token 均有记录的请求太少，无法判断。</translation>
        </message>
        <message>
            <source>Too few shared collectives; not moved</source>
            <translation>共同的集合通信太少，未调整</translation>
        </message>
        <message>
            <source>Too many flows to draw. Zoom in.</source>
            <translation>连线过多，无法绘制。请放大。</translation>
        </message>
        <message>
            <source>Too many kernel binaries are registered</source>
            <translation>注册的 Kernel 二进制数量超过上限</translation>
        </message>
        <message>
            <source>Too many processes use the device</source>
            <translation>使用该设备的进程数超过上限</translation>
        </message>
        <message>
            <source>Tool</source>
            <translation>工具</translation>
        </message>
        <message>
            <source>Top 10</source>
            <translation>前 10 项</translation>
        </message>
        <message>
            <source>Top 15</source>
            <translation>前 15 项</translation>
        </message>
        <message>
            <source>Top 30</source>
            <translation>前 30 项</translation>
        </message>
        <message>
            <source>Top 5</source>
            <translation>前 5 项</translation>
        </message>
        <message>
            <source>Top operators</source>
            <translation>耗时最多的算子</translation>
        </message>
        <message>
            <source>Total</source>
            <translation>合计</translation>
        </message>
        <message>
            <source>Total Active</source>
            <translation>活跃总量</translation>
        </message>
        <message>
            <source>Total Allocated</source>
            <translation>已分配总量</translation>
        </message>
        <message>
            <source>Total E2E Time</source>
            <translation>端到端总耗时</translation>
        </message>
        <message>
            <source>Total Reserved</source>
            <translation>预留总量</translation>
        </message>
        <message>
            <source>Total Time</source>
            <translation>总耗时</translation>
        </message>
        <message>
            <source>Totals</source>
            <translation>合计</translation>
        </message>
        <message>
            <source>Totals and counts are sums over all steps. Choose a step to see one.</source>
            <translation>总耗时和次数是所有 Step 的总和。选择一个 Step 可单独查看。</translation>
        </message>
        <message>
            <source>Tracebacks, crashes and kills are shown at every level.</source>
            <translation>Traceback、崩溃和进程被杀的记录在任何级别下都会显示。</translation>
        </message>
        <message>
            <source>Train a Tiny Network</source>
            <translation>训练微型网络</translation>
        </message>
        <message>
            <source>Train in bf16 if you can. Otherwise dump that step with msprobe, to find the call that overflows.</source>
            <translation>尽量改用 bf16 训练。否则请用 msprobe Dump 该 Step，找出溢出的调用。</translation>
        </message>
        <message>
            <source>Training a tiny network on %1</source>
            <translation>正在 %1 上训练微型网络</translation>
        </message>
        <message>
            <source>Transfer</source>
            <translation>传输</translation>
        </message>
        <message>
            <source>Transit</source>
            <translation>传输</translation>
        </message>
        <message>
            <source>Transit Size</source>
            <translation>传输量</translation>
        </message>
        <message>
            <source>Transit Time</source>
            <translation>传输时间</translation>
        </message>
        <message>
            <source>Transit, wait and bandwidth need the HCCL tasks, which ProfilerLevel.Level1 records.</source>
            <translation>传输、等待和带宽需要 HCCL 任务数据，可用 ProfilerLevel.Level1 采集。</translation>
        </message>
        <message>
            <source>Transit: %1</source>
            <translation>传输：%1</translation>
        </message>
        <message>
            <source>Transport Type</source>
            <translation>传输类型</translation>
        </message>
        <message>
            <source>Trap in a task group</source>
            <translation>任务组触发 trap</translation>
        </message>
        <message>
            <source>Trends</source>
            <translation>趋势</translation>
        </message>
        <message>
            <source>Trust and Connect</source>
            <translation>信任并连接</translation>
        </message>
        <message>
            <source>Try TASK_QUEUE_ENABLE=2 and CPU_AFFINITY_CONF=1.</source>
            <translation>可尝试 TASK_QUEUE_ENABLE=2 和 CPU_AFFINITY_CONF=1。</translation>
        </message>
        <message>
            <source>Try the demo</source>
            <translation>试用演示</translation>
        </message>
        <message>
            <source>Try the operands transposed or in another layout, split the long axis into chunks, or pad it to a multiple of 512. To see inside it, run faultline capture kernel --name %1 -- COMMAND.</source>
            <translation>尝试转置操作数或改用其他排布，把长轴分块，或填充到 512 的整数倍。要查看算子内部，请运行 faultline capture kernel --name %1 -- COMMAND。</translation>
        </message>
        <message>
            <source>Turn dropout off in both runs, and dump again.</source>
            <translation>在两次运行中关闭 Dropout，然后重新 Dump。</translation>
        </message>
        <message>
            <source>Turn on prefix caching and chunked prefill, or run prefill on nodes of its own.</source>
            <translation>开启前缀缓存和分块 Prefill，或把 Prefill 放到单独的节点上运行。</translation>
        </message>
        <message>
            <source>Turn on prefix caching if prompts share their beginning, or send long prompts to a replica of their own.</source>
            <translation>如果提示词的开头相同，请开启前缀缓存；或把长提示词发往单独的副本。</translation>
        </message>
        <message>
            <source>Turn on the balancing of experts (EPLB), with copies of the busiest experts.</source>
            <translation>开启专家负载均衡（EPLB），并为最忙的专家设置副本。</translation>
        </message>
        <message>
            <source>Two GE graph dumps; exits with 3 if they differ</source>
            <translation>对比两个 GE 图 Dump；不一致时退出码为 3</translation>
        </message>
        <message>
            <source>Two builds of a kernel, from msprof op; exits with 3 if the new one is slower</source>
            <translation>算子的两个版本（来自 msprof op）；新版本更慢时以 3 退出</translation>
        </message>
        <message>
            <source>Two dumps of msprobe; names the first difference, and then exits with 3</source>
            <translation>对比两份 msprobe Dump；指出首个差异，此时以 3 退出</translation>
        </message>
        <message>
            <source>Two kernels of an operator have the same lookup key</source>
            <translation>算子的两个 Kernel 匹配键冲突</translation>
        </message>
        <message>
            <source>Two operators in the graph have the same name</source>
            <translation>图中有两个算子重名</translation>
        </message>
        <message>
            <source>Two pipelines used one buffer at the same time in %1</source>
            <translation>%1 中有两条流水线同时使用了同一缓冲区</translation>
        </message>
        <message>
            <source>Two profiles, per step</source>
            <translation>按 Step 对比两份性能数据</translation>
        </message>
        <message>
            <source>Two ways of profiling were used at once</source>
            <translation>同时使用了两种 Profiling 方式</translation>
        </message>
        <message>
            <source>Type</source>
            <translation>类型</translation>
        </message>
        <message>
            <source>Type A</source>
            <translation>类型 A</translation>
        </message>
        <message>
            <source>Type B</source>
            <translation>类型 B</translation>
        </message>
        <message>
            <source>Type a command</source>
            <translation>输入命令</translation>
        </message>
        <message>
            <source>Types may differ</source>
            <translation>允许类型不同</translation>
        </message>
        <message>
            <source>Types: %1.</source>
            <translation>类型：%1。</translation>
        </message>
        <message>
            <source>Uncorrectable</source>
            <translation>不可纠正</translation>
        </message>
        <message>
            <source>Uncorrectable ones</source>
            <translation>累计的不可纠正错误数</translation>
        </message>
        <message>
            <source>Uncorrected Ever</source>
            <translation>累计未纠正</translation>
        </message>
        <message>
            <source>Under 1 MB</source>
            <translation>不足 1 MB</translation>
        </message>
        <message>
            <source>Under 80% of the best</source>
            <translation>低于最佳值的 80%</translation>
        </message>
        <message>
            <source>Undetermined</source>
            <translation>无法确定</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>撤销</translation>
        </message>
        <message>
            <source>Undo a zoom or jump</source>
            <translation>撤销缩放或跳转</translation>
        </message>
        <message>
            <source>Undo the last change of a note (Ctrl+Z)</source>
            <translation>撤销对笔记的上一次更改（Ctrl+Z）</translation>
        </message>
        <message>
            <source>Undo the last zoom or jump (Backspace)</source>
            <translation>撤销上一次缩放或跳转（Backspace）</translation>
        </message>
        <message>
            <source>Undo zoom</source>
            <translation>撤销缩放</translation>
        </message>
        <message>
            <source>Unfused chains</source>
            <translation>未融合的链</translation>
        </message>
        <message>
            <source>Unit</source>
            <translation>单元</translation>
        </message>
        <message>
            <source>Unless that layer is frozen, look for a saturated activation or an underflow in the layers after it.</source>
            <translation>如果该层没有被冻结，请检查其后各层是否有激活饱和或下溢。</translation>
        </message>
        <message>
            <source>Unless the batch grew there, profile a step now, and look for a slow rank.</source>
            <translation>如果不是 Batch 在此处变大，请现在采集一个 Step，查找慢卡。</translation>
        </message>
        <message>
            <source>Unless the data changed there, lower the learning rate, and resume from a checkpoint near that step.</source>
            <translation>如果不是数据在此处发生了变化，请降低学习率，并从该 Step 附近的 Checkpoint 恢复。</translation>
        </message>
        <message>
            <source>Unless you changed it, the checkpoint lacks the state of the optimizer or of the schedule.</source>
            <translation>如果不是你修改的，说明 Checkpoint 缺少优化器或学习率调度的状态。</translation>
        </message>
        <message>
            <source>Unlike import, it takes along the notes that were written on these paths, and it replaces CASE.</source>
            <translation>与 import 不同，此命令会带上针对这些路径所写的笔记，并替换 CASE。</translation>
        </message>
        <message>
            <source>Unnamed kernel</source>
            <translation>未知 Kernel</translation>
        </message>
        <message>
            <source>Unpin</source>
            <translation>取消置顶</translation>
        </message>
        <message>
            <source>Unpin all lanes</source>
            <translation>取消置顶所有泳道</translation>
        </message>
        <message>
            <source>Unpin on every rank</source>
            <translation>在所有 Rank 上取消置顶</translation>
        </message>
        <message>
            <source>Unrecognised error</source>
            <translation>未识别的错误</translation>
        </message>
        <message>
            <source>Unset %1, and profile again.</source>
            <translation>取消设置 %1，然后重新采集。</translation>
        </message>
        <message>
            <source>Unset ASCEND_LAUNCH_BLOCKING, which is meant for debugging.</source>
            <translation>取消设置 ASCEND_LAUNCH_BLOCKING，该变量仅用于调试。</translation>
        </message>
        <message>
            <source>Untested</source>
            <translation>未测试</translation>
        </message>
        <message>
            <source>Until Device Start</source>
            <translation>至设备开始执行</translation>
        </message>
        <message>
            <source>Until Stop</source>
            <translation>直到手动停止</translation>
        </message>
        <message>
            <source>Unused</source>
            <translation>未使用</translation>
        </message>
        <message>
            <source>Up to this one</source>
            <translation>截至此日期或时间</translation>
        </message>
        <message>
            <source>Up, Down, wheel</source>
            <translation>Up、Down、滚轮</translation>
        </message>
        <message>
            <source>Usage</source>
            <translation>用法</translation>
        </message>
        <message>
            <source>Use These</source>
            <translation>使用这些</translation>
        </message>
        <message>
            <source>Use fewer vector instructions: merge steps, avoid casts, and give each instruction a full repeat.</source>
            <translation>减少 Vector 指令：合并步骤，避免类型转换，并让每条指令处理完整的 repeat。</translation>
        </message>
        <message>
            <source>Use larger batches or gradient buckets, or accumulate gradients over several batches.</source>
            <translation>增大 Batch 或梯度 Bucket，或跨多个 Batch 累积梯度。</translation>
        </message>
        <message>
            <source>Use larger batches, or join small collectives.</source>
            <translation>使用更大的 Batch，或合并小的集合通信。</translation>
        </message>
        <message>
            <source>Use more micro-batches or an interleaved schedule, and give the stages equal work.</source>
            <translation>增加 Micro-batch 数量或采用交错调度，并均衡各 Stage 的负载。</translation>
        </message>
        <message>
            <source>Use plain BatchNorm if each rank's batch is large enough for its statistics.</source>
            <translation>若每个 Rank 的 Batch 足以得到可靠的统计量，请改用普通的 BatchNorm。</translation>
        </message>
        <message>
            <source>Use prebuilt kernels, and keep the shapes the same from step to step.</source>
            <translation>使用预编译的 Kernel，并让各 Step 的 Shape 保持一致。</translation>
        </message>
        <message>
            <source>Use the demo's synthetic history</source>
            <translation>使用演示的合成历史记录</translation>
        </message>
        <message>
            <source>Use this Python environment, given by its folder or its name in conda; '' for that of your shell</source>
            <translation>使用这个 Python 环境，可给出文件夹或 conda 中的名称；'' 表示使用 shell 中的</translation>
        </message>
        <message>
            <source>Use this installation of CANN; '' for that of your shell</source>
            <translation>使用这个 CANN 安装目录；'' 表示使用 shell 中的</translation>
        </message>
        <message>
            <source>Used if a file does not give them. A result counts for a chip only if its host is known.</source>
            <translation>以下各项在文件未注明时使用。只有主机已知，结果才会计入芯片。</translation>
        </message>
        <message>
            <source>VGA and VPD came in a forbidden order</source>
            <translation>VGA 与 VPD 的顺序非法</translation>
        </message>
        <message>
            <source>Value</source>
            <translation>值</translation>
        </message>
        <message>
            <source>Variance A</source>
            <translation>方差 A</translation>
        </message>
        <message>
            <source>Variance B</source>
            <translation>方差 B</translation>
        </message>
        <message>
            <source>Vector</source>
            <translation>Vector</translation>
        </message>
        <message>
            <source>Vector (AIV)</source>
            <translation>Vector（AIV）</translation>
        </message>
        <message>
            <source>Vector core exception; a failed assertion gives it too</source>
            <translation>Vector 核异常；断言失败也会报此错误</translation>
        </message>
        <message>
            <source>Vector core timeout</source>
            <translation>Vector 核超时</translation>
        </message>
        <message>
            <source>Vector core trap</source>
            <translation>Vector 核 trap</translation>
        </message>
        <message>
            <source>Verdict</source>
            <translation>结论</translation>
        </message>
        <message>
            <source>Version</source>
            <translation>版本</translation>
        </message>
        <message>
            <source>Version %1, in %2.</source>
            <translation>版本 %1，位于 %2。</translation>
        </message>
        <message>
            <source>Version %1.</source>
            <translation>版本 %1。</translation>
        </message>
        <message>
            <source>Victim Rate</source>
            <translation>替换率</translation>
        </message>
        <message>
            <source>Voltage After</source>
            <translation>测试后电压</translation>
        </message>
        <message>
            <source>Voltage Before</source>
            <translation>测试前电压</translation>
        </message>
        <message>
            <source>Volts</source>
            <translation>电压 (V)</translation>
        </message>
        <message>
            <source>WAIPP instruction is set wrongly</source>
            <translation>WAIPP 指令配置有误</translation>
        </message>
        <message>
            <source>Wait Ratio</source>
            <translation>等待占比</translation>
        </message>
        <message>
            <source>Wait Time</source>
            <translation>等待时间</translation>
        </message>
        <message>
            <source>Wait time, as a share of wait time and transit.</source>
            <translation>等待时间占等待与传输时间之和的比例。</translation>
        </message>
        <message>
            <source>Waiting for Peers</source>
            <translation>等待对端</translation>
        </message>
        <message>
            <source>Waiting for Peers leaves out sends and receives, in which a pipeline waits.</source>
            <translation>“等待对端”不含 Send 和 Receive，而流水线的等待正发生在其中。</translation>
        </message>
        <message>
            <source>Waiting for a rank that is not in the case</source>
            <translation>等待工程之外的 Rank</translation>
        </message>
        <message>
            <source>Waiting for peers: %1</source>
            <translation>等待对端：%1</translation>
        </message>
        <message>
            <source>Waiting for step %1. If the job has passed it, stop and give a later one</source>
            <translation>正在等待 step %1。如果作业已经过了它，请停止并给出更靠后的 step</translation>
        </message>
        <message>
            <source>Waiting for the job to open a device</source>
            <translation>正在等待作业打开设备</translation>
        </message>
        <message>
            <source>Waiting for the job to read the trigger</source>
            <translation>正在等待作业读取触发配置</translation>
        </message>
        <message>
            <source>Waiting for the job's first record</source>
            <translation>正在等待作业的第一条记录</translation>
        </message>
        <message>
            <source>Waiting for the last rank</source>
            <translation>等待最晚到达的 Rank</translation>
        </message>
        <message>
            <source>Waiting for the step</source>
            <translation>正在等待起始 Step</translation>
        </message>
        <message>
            <source>Waiting requests</source>
            <translation>等待中的请求</translation>
        </message>
        <message>
            <source>Waits for peers</source>
            <translation>等待对端</translation>
        </message>
        <message>
            <source>Waits of over three times the transfer, which take %1 of the step time or more.</source>
            <translation>等待时间超过传输时间的三倍，且开销达到 Step 耗时的 %1 或以上。</translation>
        </message>
        <message>
            <source>Wall Duration</source>
            <translation>实际耗时</translation>
        </message>
        <message>
            <source>Warm the server up before it takes requests, and look at these batches in the timeline.</source>
            <translation>在服务接收请求之前先预热，并在时间线中查看这些 Batch。</translation>
        </message>
        <message>
            <source>Warning</source>
            <translation>警告</translation>
        </message>
        <message>
            <source>Warnings and errors</source>
            <translation>警告和错误</translation>
        </message>
        <message>
            <source>Watch</source>
            <translation>关注</translation>
        </message>
        <message>
            <source>Watch, or worse</source>
            <translation>关注或更严重</translation>
        </message>
        <message>
            <source>Weights and buffers</source>
            <translation>权重和缓冲区</translation>
        </message>
        <message>
            <source>What a request for a replacement needs, as HTML or PDF</source>
            <translation>申请更换所需的材料，HTML 或 PDF 格式</translation>
        </message>
        <message>
            <source>What did not pass</source>
            <translation>未通过的项</translation>
        </message>
        <message>
            <source>What do you see here? Ctrl+Enter saves.</source>
            <translation>记下这里的发现，按 Ctrl+Enter 保存。</translation>
        </message>
        <message>
            <source>What happened</source>
            <translation>故障详情</translation>
        </message>
        <message>
            <source>What happened, and what you ask of the reader</source>
            <translation>发生了什么，希望读者做什么</translation>
        </message>
        <message>
            <source>What holds the memory</source>
            <translation>是什么占用了内存</translation>
        </message>
        <message>
            <source>What holds the peak</source>
            <translation>峰值由什么构成</translation>
        </message>
        <message>
            <source>What is missing</source>
            <translation>缺少的信息</translation>
        </message>
        <message>
            <source>What it computes in a second, against the most that the chip and this memory path allow.</source>
            <translation>每秒的计算量，相对于芯片和此内存通路所允许的上限。</translation>
        </message>
        <message>
            <source>What it says; it may have several lines</source>
            <translation>笔记内容；可以有多行</translation>
        </message>
        <message>
            <source>What msprof op has written for the earlier build</source>
            <translation>msprof op 为较早版本写出的数据</translation>
        </message>
        <message>
            <source>What runs on the host</source>
            <translation>在主机上运行的命令</translation>
        </message>
        <message>
            <source>What tensors hold.</source>
            <translation>张量占用的内存。</translation>
        </message>
        <message>
            <source>What the allocator has taken from the driver.</source>
            <translation>分配器向驱动申请的内存。</translation>
        </message>
        <message>
            <source>What the critical path is made of.</source>
            <translation>关键路径的组成。</translation>
        </message>
        <message>
            <source>What the critical path of a step is made of</source>
            <translation>Step 关键路径的构成</translation>
        </message>
        <message>
            <source>What the history says</source>
            <translation>历史记录</translation>
        </message>
        <message>
            <source>What the job and the vendor's tools print appears here.</source>
            <translation>作业和厂商工具的输出将显示在这里。</translation>
        </message>
        <message>
            <source>What the job has in PROF_CONFIG_PATH</source>
            <translation>作业的 PROF_CONFIG_PATH 的值</translation>
        </message>
        <message>
            <source>What the tool gave: a return value, an exception, or a word such as Pass(2)</source>
            <translation>工具给出的结果：返回值、异常，或 Pass(2) 之类的字样</translation>
        </message>
        <message>
            <source>What to change</source>
            <translation>修改建议</translation>
        </message>
        <message>
            <source>What was found (default), or each check with its result</source>
            <translation>发现的问题（默认），或每项检查及其结果</translation>
        </message>
        <message>
            <source>What was read from there before is kept, with any notes. To see it, open %1</source>
            <translation>此前从那里读取的内容及笔记仍然保留。要查看，请打开 %1</translation>
        </message>
        <message>
            <source>What you choose here, the container too, is kept for all later commands and for the window.</source>
            <translation>这里的选择（包括容器）会保存下来，供之后的所有命令和窗口使用。</translation>
        </message>
        <message>
            <source>When</source>
            <translation>时间</translation>
        </message>
        <message>
            <source>When it started. Default: now</source>
            <translation>开始时间。默认：现在</translation>
        </message>
        <message>
            <source>When it was taken out. Default: now</source>
            <translation>拆下的时间。默认：现在</translation>
        </message>
        <message>
            <source>Where</source>
            <translation>位置</translation>
        </message>
        <message>
            <source>Where HOST:PATH is imported; with there, Faultline is placed on the host without a question</source>
            <translation>在哪里导入 HOST:PATH；选择 there 时，不经询问就在主机上放置 Faultline</translation>
        </message>
        <message>
            <source>Where a step goes</source>
            <translation>Step 耗时分布</translation>
        </message>
        <message>
            <source>Where no collectives are recorded, the device times of MSTX communication ranges stand in for them.</source>
            <translation>未记录集合通信时，以 MSTX 通信区间的 Device 侧时间代替。</translation>
        </message>
        <message>
            <source>Where the cause of the first failure lies, as far as the logs tell.</source>
            <translation>根据日志判断，首个故障的原因在哪一方。</translation>
        </message>
        <message>
            <source>Where the cycles go</source>
            <translation>周期花在哪里</translation>
        </message>
        <message>
            <source>Where the files hold no HCCL tasks, transit, wait and bandwidth are the profiler's own figures. Its transit time is of one plane, its bandwidth of all.</source>
            <translation>文件中没有 HCCL 任务时，传输、等待和带宽取自 Profiler 自身的统计。其传输时间只计一个平面，带宽则计所有平面。</translation>
        </message>
        <message>
            <source>Where the time goes</source>
            <translation>时间去向</translation>
        </message>
        <message>
            <source>Where the time goes.</source>
            <translation>时间去向。</translation>
        </message>
        <message>
            <source>Where the time of a step goes</source>
            <translation>Step 耗时构成</translation>
        </message>
        <message>
            <source>Where the vendor's tools write on the host. Default: /tmp</source>
            <translation>厂商工具在主机上的写入位置。默认：/tmp</translation>
        </message>
        <message>
            <source>Whether Faultline computed the row from the events, or took it from the profiler's results.</source>
            <translation>该行是由 Faultline 根据事件计算的，还是取自 Profiler 的结果。</translation>
        </message>
        <message>
            <source>Which chip of %1 failed is not known, so this fault counts against none.</source>
            <translation>无法确定 %1 上是哪颗芯片出错，因此该故障不计入任何芯片。</translation>
        </message>
        <message>
            <source>Which of the chip's two peaks this shape would reach first.</source>
            <translation>此 Shape 会先达到芯片两个峰值中的哪一个。</translation>
        </message>
        <message>
            <source>Which table to print. Default: the first</source>
            <translation>要输出哪张表。默认为第一张</translation>
        </message>
        <message>
            <source>Who began it</source>
            <translation>谁是源头</translation>
        </message>
        <message>
            <source>Who waits for whom</source>
            <translation>谁在等谁</translation>
        </message>
        <message>
            <source>Whole case</source>
            <translation>整个工程</translation>
        </message>
        <message>
            <source>Why a kernel is slow, from what msprof op or its simulator has written</source>
            <translation>根据 msprof op 或其仿真器写出的数据，说明算子为什么慢</translation>
        </message>
        <message>
            <source>Why are my numbers wrong?</source>
            <translation>精度为什么不对？</translation>
        </message>
        <message>
            <source>Why did my job die?</source>
            <translation>作业为什么挂了？</translation>
        </message>
        <message>
            <source>Why is my job slow?</source>
            <translation>作业为什么慢？</translation>
        </message>
        <message>
            <source>Why memory ran out, from a snapshot of PyTorch's allocator or a dump of memscope</source>
            <translation>根据 PyTorch 分配器的快照或 memscope 的数据，说明内存为什么不足</translation>
        </message>
        <message>
            <source>Why requests to a server are slow, from a recording of msServiceProfiler</source>
            <translation>根据 msServiceProfiler 的记录，说明服务的请求为什么慢</translation>
        </message>
        <message>
            <source>Why the numbers are wrong: spikes, divergence, NaN and where it began</source>
            <translation>精度问题的原因：尖刺、发散、NaN 及其起点</translation>
        </message>
        <message>
            <source>Window</source>
            <translation>窗口</translation>
        </message>
        <message>
            <source>Winograd feature load read past its source</source>
            <translation>Winograd 特征图加载时读取源数据越界</translation>
        </message>
        <message>
            <source>Winograd feature load wrote past L0A</source>
            <translation>Winograd 特征图加载时写 L0A 越界</translation>
        </message>
        <message>
            <source>Winograd load has a bad feature-map height</source>
            <translation>Winograd 加载的特征图高度有误</translation>
        </message>
        <message>
            <source>Winograd load has a bad feature-map width</source>
            <translation>Winograd 加载的特征图宽度有误</translation>
        </message>
        <message>
            <source>Winograd load has bad horizontal padding</source>
            <translation>Winograd 加载的水平填充有误</translation>
        </message>
        <message>
            <source>Winograd load has bad vertical padding</source>
            <translation>Winograd 加载的垂直填充有误</translation>
        </message>
        <message>
            <source>Winograd weight load read past L1</source>
            <translation>Winograd 权重加载时读 L1 越界</translation>
        </message>
        <message>
            <source>Winograd weight load wrote past L0B</source>
            <translation>Winograd 权重加载时写 L0B 越界</translation>
        </message>
        <message>
            <source>With --at or --finding: of this rank</source>
            <translation>与 --at 或 --finding 连用：限定为此 Rank</translation>
        </message>
        <message>
            <source>With --at: on the range up to here</source>
            <translation>与 --at 连用：针对截至此处的区间</translation>
        </message>
        <message>
            <source>With --by allocation: blocks for each capture; 0 for all. Default: 15 as text, else 1000</source>
            <translation>与 --by allocation 连用：每次采集列出的内存块数；0 表示全部。默认：文本格式为 15，其他格式为 1000</translation>
        </message>
        <message>
            <source>With --by collective: the longest N; 0 for all. Default: 15 as text, else all</source>
            <translation>与 --by collective 连用：耗时最长的 N 个；0 表示全部。默认：文本格式为 15，其他格式为全部</translation>
        </message>
        <message>
            <source>With --gaps: how many for each device; 0 for all. Default: 10</source>
            <translation>与 --gaps 连用：每个设备列出的数量；0 表示全部。默认：10</translation>
        </message>
        <message>
            <source>With --host or --hccn, the addresses are compared too. Exits with 3 if there is a mistake.</source>
            <translation>指定 --host 或 --hccn 时还会比对地址。有错误时退出码为 3。</translation>
        </message>
        <message>
            <source>With --redact: hide these words too, such as the name of a project</source>
            <translation>与 --redact 连用：同时隐去这些词，如项目名称</translation>
        </message>
        <message>
            <source>With both given, Include wins.</source>
            <translation>两者同时指定时，以“包含域”为准。</translation>
        </message>
        <message>
            <source>With fewer than three steps in the base, the noise from step to step is not known.</source>
            <translation>基线少于三个 Step，无法得知 Step 之间的波动。</translation>
        </message>
        <message>
            <source>With prefill</source>
            <translation>含 Prefill</translation>
        </message>
        <message>
            <source>With this physical id</source>
            <translation>物理 ID 为此值</translation>
        </message>
        <message>
            <source>Within</source>
            <translation>所属</translation>
        </message>
        <message>
            <source>Within Noise</source>
            <translation>在噪声范围内</translation>
        </message>
        <message>
            <source>Within the noise; not moved</source>
            <translation>在噪声范围内，未调整</translation>
        </message>
        <message>
            <source>Without a subject, the note is on the whole case.</source>
            <translation>不指定对象时，笔记针对整个工程。</translation>
        </message>
        <message>
            <source>Without domains</source>
            <translation>排除域</translation>
        </message>
        <message>
            <source>Without it, the jobs that can be attached to are listed</source>
            <translation>不指定则列出可附加的作业</translation>
        </message>
        <message>
            <source>Word</source>
            <translation>全词</translation>
        </message>
        <message>
            <source>Words of a rank, host, layer or lane, such as “rank 3 stream”. Commas separate alternatives.</source>
            <translation>输入 Rank、主机、层级或泳道名称中的词，如“rank 3 stream”。用逗号分隔多个条件，满足其一即可。</translation>
        </message>
        <message>
            <source>Work out addresses and tile sizes in the tiling function, avoid GetValue and SetValue in loops, and give each instruction more data.</source>
            <translation>在 Tiling 函数中算好地址和分块大小，避免在循环中使用 GetValue 和 SetValue，并让每条指令处理更多数据。</translation>
        </message>
        <message>
            <source>Worker died</source>
            <translation>Worker 退出</translation>
        </message>
        <message>
            <source>Working…</source>
            <translation>正在处理…</translation>
        </message>
        <message>
            <source>Workspace of operators</source>
            <translation>算子的 Workspace</translation>
        </message>
        <message>
            <source>Write Chrome trace JSON, which Perfetto opens</source>
            <translation>导出 Chrome 跟踪 JSON，可用 Perfetto 打开</translation>
        </message>
        <message>
            <source>Write a Note…</source>
            <translation>写笔记…</translation>
        </message>
        <message>
            <source>Write a chip's report, as for a replacement request</source>
            <translation>生成芯片报告，可用于申请更换</translation>
        </message>
        <message>
            <source>Write a note on the whole case</source>
            <translation>为整个工程写笔记</translation>
        </message>
        <message>
            <source>Write a note, and print it with its id</source>
            <translation>写一条笔记，并连同其 ID 一起打印</translation>
        </message>
        <message>
            <source>Write a note…</source>
            <translation>写笔记…</translation>
        </message>
        <message>
            <source>Write a report as HTML, PDF or Markdown</source>
            <translation>生成 HTML、PDF 或 Markdown 格式的报告</translation>
        </message>
        <message>
            <source>Write a report as HTML, PDF or Markdown (Ctrl+R)</source>
            <translation>生成 HTML、PDF 或 Markdown 格式的报告（Ctrl+R）</translation>
        </message>
        <message>
            <source>Write a synthetic training job in the vendor's formats, or open it</source>
            <translation>按厂商格式生成合成的训练作业，或直接打开它</translation>
        </message>
        <message>
            <source>Write each tensor there as .npy; bfloat16 becomes float32</source>
            <translation>将各张量以 .npy 格式写入此处；bfloat16 会转为 float32</translation>
        </message>
        <message>
            <source>Write one from hccn.conf, for one server or several</source>
            <translation>根据 hccn.conf 生成单机或多机的 Rank Table</translation>
        </message>
        <message>
            <source>Write or extend a case file</source>
            <translation>创建或扩充工程文件</translation>
        </message>
        <message>
            <source>Write the table to a file</source>
            <translation>将 Rank Table 写入文件</translation>
        </message>
        <message>
            <source>Write the time with its year first, such as 2026-03-02 09:14.</source>
            <translation>时间请以年份开头，例如 2026-03-02 09:14。</translation>
        </message>
        <message>
            <source>Writing %1</source>
            <translation>正在写入 %1</translation>
        </message>
        <message>
            <source>Writing the demo</source>
            <translation>正在生成演示</translation>
        </message>
        <message>
            <source>Written</source>
            <translation>记录时间</translation>
        </message>
        <message>
            <source>Written by Faultline %1 on %2.</source>
            <translation>由 Faultline %1 生成于 %2。</translation>
        </message>
        <message>
            <source>Wrote %1</source>
            <translation>已写入 %1</translation>
        </message>
        <message>
            <source>Wrote %1 slices to %2</source>
            <translation>已将 %1 个事件写入 %2</translation>
        </message>
        <message>
            <source>Wrote a synthetic job of %1 events to %2</source>
            <translation>已将包含 %1 个事件的合成作业写入 %2</translation>
        </message>
        <message>
            <source>Wrote synthetic files to %1</source>
            <translation>已将合成文件写入 %1</translation>
        </message>
        <message>
            <source>Wrote the synthetic logs of %1 ranks to %2</source>
            <translation>已把 %1 个 Rank 的合成日志写入 %2</translation>
        </message>
        <message>
            <source>XGAMMA image lines fed in the wrong order</source>
            <translation>XGAMMA 图像行的输入顺序有误</translation>
        </message>
        <message>
            <source>Yellow</source>
            <translation>黄色</translation>
        </message>
        <message>
            <source>Yellow from</source>
            <translation>黄色阈值</translation>
        </message>
        <message>
            <source>Your catalogue has a mistake. %1</source>
            <translation>自定义特征库有错误。%1</translation>
        </message>
        <message>
            <source>Your catalogue ignores %1 line.</source>
            <translation>自定义特征库忽略了 %1 行。</translation>
        </message>
        <message>
            <source>Your catalogue ignores %1 lines.</source>
            <translation>自定义特征库忽略了 %1 行。</translation>
        </message>
        <message>
            <source>Your notes cannot be saved in this case (%1). Save As keeps them in a copy.</source>
            <translation>笔记无法保存到此工程（%1）。可用“另存为”将其保存到副本中。</translation>
        </message>
        <message>
            <source>Your own entries go into files that end in .toml, in the folder %1</source>
            <translation>自定义条目请写入以 .toml 结尾的文件，放在文件夹 %1</translation>
        </message>
        <message>
            <source>Your own words, under the title</source>
            <translation>自行撰写的说明，位于标题下方</translation>
        </message>
        <message>
            <source>Zoom in at the pointer</source>
            <translation>以指针为中心放大</translation>
        </message>
        <message>
            <source>Zoom out</source>
            <translation>缩小</translation>
        </message>
        <message>
            <source>Zoom to a range</source>
            <translation>缩放到区间</translation>
        </message>
        <message>
            <source>a CPU core of the chip</source>
            <translation>芯片的一个 CPU 核</translation>
        </message>
        <message>
            <source>a RoH port</source>
            <translation>RoH 端口</translation>
        </message>
        <message>
            <source>a SQLite database, but not an Ascend profile: it has none of the tables TASK, CANN_API, PYTORCH_API and MSTX_EVENTS.</source>
            <translation>是 SQLite 数据库，但不是 Ascend 性能数据：TASK、CANN_API、PYTORCH_API 和 MSTX_EVENTS 表均不存在。</translation>
        </message>
        <message>
            <source>a UB port</source>
            <translation>UB 端口</translation>
        </message>
        <message>
            <source>a bad header</source>
            <translation>头部无效</translation>
        </message>
        <message>
            <source>a bad index</source>
            <translation>索引无效</translation>
        </message>
        <message>
            <source>a bad request to %1, which software faults raise too</source>
            <translation>%1 收到错误请求，软件故障也会引发</translation>
        </message>
        <message>
            <source>a bus error of a cube core, which software faults raise too</source>
            <translation>Cube 核总线错误，软件故障也会触发此错误</translation>
        </message>
        <message>
            <source>a bus error of a vector core, which software faults raise too</source>
            <translation>Vector 核总线错误，软件故障也会触发此错误</translation>
        </message>
        <message>
            <source>a bus error on a read</source>
            <translation>读操作发生总线错误</translation>
        </message>
        <message>
            <source>a bus error on a write</source>
            <translation>写操作发生总线错误</translation>
        </message>
        <message>
            <source>a case inside a folder is read only if it is named itself.</source>
            <translation>文件夹中的工程只有被直接指定时才会读取。</translation>
        </message>
        <message>
            <source>a checksum error on %1, after which the data is sent again</source>
            <translation>%1 校验错误，数据已重传</translation>
        </message>
        <message>
            <source>a completed start of the chip, as after a reset</source>
            <translation>芯片启动完成，例如在复位之后</translation>
        </message>
        <message>
            <source>a copy did not finish in time</source>
            <translation>拷贝未按时完成</translation>
        </message>
        <message>
            <source>a corrupt instruction cache in a cube core</source>
            <translation>Cube 核指令缓存损坏</translation>
        </message>
        <message>
            <source>a corrupt instruction cache in a vector core</source>
            <translation>Vector 核指令缓存损坏</translation>
        </message>
        <message>
            <source>a critical temperature of %1</source>
            <translation>%1 温度达到危险值</translation>
        </message>
        <message>
            <source>a cube core</source>
            <translation>Cube 核</translation>
        </message>
        <message>
            <source>a cube core that hung and could not be reset</source>
            <translation>Cube 核卡死且无法复位</translation>
        </message>
        <message>
            <source>a current that could not be limited</source>
            <translation>电流无法限制</translation>
        </message>
        <message>
            <source>a device</source>
            <translation>某个 Device</translation>
        </message>
        <message>
            <source>a failed bus access of %1, which software faults raise too</source>
            <translation>%1 总线访问失败，软件故障也会引发</translation>
        </message>
        <message>
            <source>a failed reset of %1</source>
            <translation>%1 复位失败</translation>
        </message>
        <message>
            <source>a failed self-test of the chip's bus</source>
            <translation>芯片总线自检失败</translation>
        </message>
        <message>
            <source>a failure to adjust the clock</source>
            <translation>频率调节失败</translation>
        </message>
        <message>
            <source>a failure to adjust the voltage</source>
            <translation>电压调节失败</translation>
        </message>
        <message>
            <source>a failure to measure the chip's current</source>
            <translation>芯片电流测量失败</translation>
        </message>
        <message>
            <source>a fault in both mirrored copies of %1</source>
            <translation>%1 的两份镜像均故障</translation>
        </message>
        <message>
            <source>a fault of a temperature sensor</source>
            <translation>温度传感器故障</translation>
        </message>
        <message>
            <source>a group cannot be called %1, since Faultline uses that name.</source>
            <translation>捕获组不能命名为 %1，Faultline 已使用该名称。</translation>
        </message>
        <message>
            <source>a high temperature of %1</source>
            <translation>%1 温度过高</translation>
        </message>
        <message>
            <source>a high temperature of the chip</source>
            <translation>芯片温度过高</translation>
        </message>
        <message>
            <source>a kernel that timed out on %1</source>
            <translation>Kernel 在%1上超时</translation>
        </message>
        <message>
            <source>a line is longer than the limit of %1 MiB; the lines before it were read</source>
            <translation>有一行的长度超过 %1 MiB 的上限；此前的行已读取</translation>
        </message>
        <message>
            <source>a link between dies (SIOE)</source>
            <translation>Die 间链路（SIOE）</translation>
        </message>
        <message>
            <source>a link between dies (SLLC)</source>
            <translation>Die 间链路（SLLC）</translation>
        </message>
        <message>
            <source>a lost heartbeat between the host and the device</source>
            <translation>主机与设备之间心跳丢失</translation>
        </message>
        <message>
            <source>a lost heartbeat of %1</source>
            <translation>%1 心跳丢失</translation>
        </message>
        <message>
            <source>a lost heartbeat of the task scheduler's firmware</source>
            <translation>任务调度器固件心跳丢失</translation>
        </message>
        <message>
            <source>a newer Faultline has recorded it.</source>
            <translation>它由更新版本的 Faultline 记录。</translation>
        </message>
        <message>
            <source>a note holds at most %1 bytes</source>
            <translation>一条笔记最多 %1 字节</translation>
        </message>
        <message>
            <source>a numeric exception</source>
            <translation>数值异常</translation>
        </message>
        <message>
            <source>a parameter is not valid</source>
            <translation>参数无效</translation>
        </message>
        <message>
            <source>a parity error in %1</source>
            <translation>%1 发生奇偶校验错误</translation>
        </message>
        <message>
            <source>a part of it is damaged in the case (%1). Import it again.</source>
            <translation>其中一部分在工程中已损坏（%1）。请重新导入。</translation>
        </message>
        <message>
            <source>a process failed first. %1</source>
            <translation>有一个进程最先失败。%1</translation>
        </message>
        <message>
            <source>a rank has no kernels</source>
            <translation>有 Rank 没有 Kernel</translation>
        </message>
        <message>
            <source>a raw capture that was never exported. On a machine with CANN, run: msprof --export=on --output=DIR, with this folder for DIR.</source>
            <translation>这是尚未导出的原始采集数据。请在装有 CANN 的机器上运行：msprof --export=on --output=DIR，其中 DIR 为此文件夹。</translation>
        </message>
        <message>
            <source>a raw capture that was never exported. On a machine with torch_npu, run: python3 -c "from torch_npu.profiler.profiler import analyse; analyse('DIR')", with this folder for DIR.</source>
            <translation>这是尚未导出的原始采集数据。请在装有 torch_npu 的机器上运行：python3 -c "from torch_npu.profiler.profiler import analyse; analyse('DIR')"，其中 DIR 为此文件夹。</translation>
        </message>
        <message>
            <source>a read of an unmapped address</source>
            <translation>读取了未映射的地址</translation>
        </message>
        <message>
            <source>a read of poisoned data</source>
            <translation>读取了带 Poison 标记的数据</translation>
        </message>
        <message>
            <source>a read past the L2 window</source>
            <translation>读操作超出 L2 窗口</translation>
        </message>
        <message>
            <source>a record is damaged. What came before it was read.</source>
            <translation>有一条记录已损坏。它之前的内容已读取。</translation>
        </message>
        <message>
            <source>a row is longer than the limit of %1 MiB, or a quote is never closed</source>
            <translation>有一行的长度超过 %1 MiB 的上限，或有引号未闭合</translation>
        </message>
        <message>
            <source>a single-bit ECC error in %1</source>
            <translation>%1 发生单比特 ECC 错误</translation>
        </message>
        <message>
            <source>a status is a number of at least four digits, without quotes.</source>
            <translation>状态码是至少四位的数字，不加引号。</translation>
        </message>
        <message>
            <source>a stuck PCIe DMA channel in %1</source>
            <translation>%1 的 PCIe DMA 通道卡死</translation>
        </message>
        <message>
            <source>a stuck queue in %1</source>
            <translation>%1 的队列卡死</translation>
        </message>
        <message>
            <source>a temporary file in %1 cannot be used (%2). Make room there, or set TMPDIR to another folder</source>
            <translation>无法使用 %1 中的临时文件（%2）。请腾出空间，或将 TMPDIR 设为其他文件夹</translation>
        </message>
        <message>
            <source>a tensor in the file has no valid type, shape or storage.</source>
            <translation>文件中有 Tensor 的类型、Shape 或存储无效。</translation>
        </message>
        <message>
            <source>a test</source>
            <translation>一次测试</translation>
        </message>
        <message>
            <source>a text can name %1 groups at most.</source>
            <translation>一段文字最多引用 %1 个捕获组。</translation>
        </message>
        <message>
            <source>a text in quotes is expected here, and it must not be empty.</source>
            <translation>此处应为带引号的文字，且不能为空。</translation>
        </message>
        <message>
            <source>a timeout in %1</source>
            <translation>%1 超时</translation>
        </message>
        <message>
            <source>a vector core</source>
            <translation>Vector 核</translation>
        </message>
        <message>
            <source>a vector core that hung and could not be reset</source>
            <translation>Vector 核卡死且无法复位</translation>
        </message>
        <message>
            <source>a write past the L2 window</source>
            <translation>写操作超出 L2 窗口</translation>
        </message>
        <message>
            <source>a write to an unmapped address</source>
            <translation>写入了未映射的地址</translation>
        </message>
        <message>
            <source>a wrong setting in %1</source>
            <translation>%1 配置错误</translation>
        </message>
        <message>
            <source>absolute %1, relative %2</source>
            <translation>绝对 %1，相对 %2</translation>
        </message>
        <message>
            <source>adding a note</source>
            <translation>添加笔记</translation>
        </message>
        <message>
            <source>after step #%1</source>
            <translation>Step #%1 之后</translation>
        </message>
        <message>
            <source>agrees</source>
            <translation>一致</translation>
        </message>
        <message>
            <source>ai_cpu</source>
            <translation>AI CPU</translation>
        </message>
        <message>
            <source>all</source>
            <translation>全部</translation>
        </message>
        <message>
            <source>all %1 words are equal</source>
            <translation>%1 个字全部一致</translation>
        </message>
        <message>
            <source>all ranks of %1 stopped without a word: %2. Its console or its system log may say why.</source>
            <translation>%1 上的所有 Rank 都无声地停止了：%2。其控制台输出或系统日志可能说明原因。</translation>
        </message>
        <message>
            <source>allocating memory</source>
            <translation>内存分配</translation>
        </message>
        <message>
            <source>an ECC error inside a cube core</source>
            <translation>Cube 核内部的 ECC 错误</translation>
        </message>
        <message>
            <source>an ECC error inside a vector core</source>
            <translation>Vector 核内部的 ECC 错误</translation>
        </message>
        <message>
            <source>an ECC error that the background scrub found in device memory</source>
            <translation>后台巡检在设备内存中发现的 ECC 错误</translation>
        </message>
        <message>
            <source>an HCCS port</source>
            <translation>HCCS 端口</translation>
        </message>
        <message>
            <source>an access of unknown type</source>
            <translation>未知类型的访问</translation>
        </message>
        <message>
            <source>an alert on the bus of the power supply (PMBus)</source>
            <translation>电源总线（PMBus）告警</translation>
        </message>
        <message>
            <source>an array of type %1 and shape %2 cannot be read.</source>
            <translation>无法读取类型为 %1、形状为 %2 的数组。</translation>
        </message>
        <message>
            <source>an error bit that is not documented</source>
            <translation>文档中未说明的错误位</translation>
        </message>
        <message>
            <source>an input error of a cube core, which software faults raise too</source>
            <translation>Cube 核输入错误，软件故障也会触发此错误</translation>
        </message>
        <message>
            <source>an input error of a vector core, which software faults raise too</source>
            <translation>Vector 核输入错误，软件故障也会触发此错误</translation>
        </message>
        <message>
            <source>an internal error of the driver</source>
            <translation>驱动内部错误</translation>
        </message>
        <message>
            <source>an internal fault of %1</source>
            <translation>%1 内部故障</translation>
        </message>
        <message>
            <source>an uncorrectable ECC error in %1</source>
            <translation>%1 发生不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>an uncorrectable ECC error in device memory</source>
            <translation>设备内存中不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>an uncorrectable error in device memory</source>
            <translation>设备内存中不可纠正的错误</translation>
        </message>
        <message>
            <source>an unknown rank</source>
            <translation>未知的 Rank</translation>
        </message>
        <message>
            <source>an unnamed kernel</source>
            <translation>未知 Kernel</translation>
        </message>
        <message>
            <source>an upgrade is running</source>
            <translation>正在升级</translation>
        </message>
        <message>
            <source>another container holds the chip</source>
            <translation>芯片被其他容器占用</translation>
        </message>
        <message>
            <source>another profiler is attached to it.</source>
            <translation>已有其他 Profiler 附加到该进程。</translation>
        </message>
        <message>
            <source>any other flow of a trace</source>
            <translation>跟踪中的其他连线</translation>
        </message>
        <message>
            <source>ascend-dmi advises replacing the part.</source>
            <translation>ascend-dmi 建议更换该部件。</translation>
        </message>
        <message>
            <source>ascend-dmi warns, but considers the part usable.</source>
            <translation>ascend-dmi 给出了警告，但认为该部件仍可使用。</translation>
        </message>
        <message>
            <source>asys found a fault.</source>
            <translation>asys 发现了故障。</translation>
        </message>
        <message>
            <source>asys made no bundle: %1</source>
            <translation>asys 未生成故障包：%1</translation>
        </message>
        <message>
            <source>asys refused to run.</source>
            <translation>asys 拒绝运行。</translation>
        </message>
        <message>
            <source>asys runs outside containers. Leave the container out.</source>
            <translation>asys 在容器外运行。请不要指定容器。</translation>
        </message>
        <message>
            <source>asys says Warn both of a fault and of a test that did not run. The plog's AML lines tell which.</source>
            <translation>asys 对故障和未执行的测试都报告 Warn，可通过 plog 中的 AML 日志区分。</translation>
        </message>
        <message>
            <source>asys was not run.</source>
            <translation>没有运行 asys。</translation>
        </message>
        <message>
            <source>asys was stopped, so the bundle may lack files.</source>
            <translation>asys 已被停止，故障包可能缺少文件。</translation>
        </message>
        <message>
            <source>at %1</source>
            <translation>位于 %1</translation>
        </message>
        <message>
            <source>at an unknown time</source>
            <translation>某个未知时间</translation>
        </message>
        <message>
            <source>at event %1</source>
            <translation>位于事件 %1</translation>
        </message>
        <message>
            <source>at most %1</source>
            <translation>最大 %1</translation>
        </message>
        <message>
            <source>at most, %1 of the kernel</source>
            <translation>至多，占算子的 %1</translation>
        </message>
        <message>
            <source>at the end</source>
            <translation>结束时</translation>
        </message>
        <message>
            <source>atomic copy address is not a multiple of the element size</source>
            <translation>原子拷贝的地址不是元素大小的整数倍</translation>
        </message>
        <message>
            <source>attention</source>
            <translation>Attention</translation>
        </message>
        <message>
            <source>autograd</source>
            <translation>反向线程</translation>
        </message>
        <message>
            <source>back-to-back instructions read and wrote one L0C location</source>
            <translation>相邻指令读写了 L0C 的同一位置</translation>
        </message>
        <message>
            <source>backward</source>
            <translation>反向</translation>
        </message>
        <message>
            <source>bad opcode in a vector loop</source>
            <translation>Vector 循环中的操作码有误</translation>
        </message>
        <message>
            <source>bad operand inside a vector function</source>
            <translation>Vector 函数内的操作数有误</translation>
        </message>
        <message>
            <source>bad vector operand outside a vector function</source>
            <translation>Vector 函数外的 Vector 操作数有误</translation>
        </message>
        <message>
            <source>base</source>
            <translation>基线</translation>
        </message>
        <message>
            <source>being imported</source>
            <translation>导入</translation>
        </message>
        <message>
            <source>bias conversion met NaN or Inf</source>
            <translation>bias 转换时遇到 NaN 或 Inf</translation>
        </message>
        <message>
            <source>bias table runs past L1</source>
            <translation>bias 表超出 L1 范围</translation>
        </message>
        <message>
            <source>blocking copies</source>
            <translation>阻塞式拷贝</translation>
        </message>
        <message>
            <source>blocks left out: %1, since Faultline does not read their type %2.</source>
            <translation>略过的块：%1 个，因为 Faultline 不读取其类型 %2。</translation>
        </message>
        <message>
            <source>buffer allocate or free instruction failed</source>
            <translation>缓冲区分配或释放指令失败</translation>
        </message>
        <message>
            <source>bus error while saving or restoring core context</source>
            <translation>保存或恢复核上下文时出现总线错误</translation>
        </message>
        <message>
            <source>bus interface internal fault (bad tag or FIFO overrun)</source>
            <translation>总线接口内部故障（tag 有误或 FIFO 溢出）</translation>
        </message>
        <message>
            <source>call to marker</source>
            <translation>调用到标记</translation>
        </message>
        <message>
            <source>calls nested deeper than the configured limit</source>
            <translation>调用嵌套深度超过配置的上限</translation>
        </message>
        <message>
            <source>cannot be read: %1</source>
            <translation>无法读取：%1</translation>
        </message>
        <message>
            <source>case</source>
            <translation>工程</translation>
        </message>
        <message>
            <source>cases are not read from an archive. Unpack it first.</source>
            <translation>不支持从压缩包中读取工程。请先解压。</translation>
        </message>
        <message>
            <source>catch-all bus interface fault; detail is in biu status1 bits 15:11</source>
            <translation>未细分的总线接口故障，详情见 biu status1 的 15:11 位</translation>
        </message>
        <message>
            <source>cause</source>
            <translation>根因</translation>
        </message>
        <message>
            <source>cells left out: %1, since they are no counts.</source>
            <translation>略过的单元格：%1 个，因为它们不是计数。</translation>
        </message>
        <message>
            <source>cells taken as unknown: %1, since %2. The first is in row %3.</source>
            <translation>有 %1 个单元格按未知处理，原因：%2。第一个位于第 %3 行。</translation>
        </message>
        <message>
            <source>certain</source>
            <translation>确定</translation>
        </message>
        <message>
            <source>changed</source>
            <translation>已改变</translation>
        </message>
        <message>
            <source>chip %1</source>
            <translation>芯片 %1</translation>
        </message>
        <message>
            <source>chip %1: %2</source>
            <translation>芯片 %1：%2</translation>
        </message>
        <message>
            <source>chips</source>
            <translation>芯片</translation>
        </message>
        <message>
            <source>click under the ruler</source>
            <translation>点击标尺下方</translation>
        </message>
        <message>
            <source>code between the operators</source>
            <translation>算子之间的代码</translation>
        </message>
        <message>
            <source>col2img feature-map read address overflowed</source>
            <translation>col2img 特征图读地址溢出</translation>
        </message>
        <message>
            <source>col2img has a bad feature-map size</source>
            <translation>col2img 的特征图大小有误</translation>
        </message>
        <message>
            <source>col2img has a bad fetch position</source>
            <translation>col2img 的取数位置有误</translation>
        </message>
        <message>
            <source>col2img has a bad filter size</source>
            <translation>col2img 的卷积核大小有误</translation>
        </message>
        <message>
            <source>col2img has a bad first window position</source>
            <translation>col2img 的首个窗口位置有误</translation>
        </message>
        <message>
            <source>col2img has a bad stride</source>
            <translation>col2img 的步长有误</translation>
        </message>
        <message>
            <source>col2img second (DFM) read address overflowed</source>
            <translation>col2img 第二路（DFM）读地址溢出</translation>
        </message>
        <message>
            <source>collectives appear only as their steps</source>
            <translation>集合通信仅显示为其各个步骤</translation>
        </message>
        <message>
            <source>communication</source>
            <translation>通信</translation>
        </message>
        <message>
            <source>compilation</source>
            <translation>编译</translation>
        </message>
        <message>
            <source>compiler</source>
            <translation>编译器</translation>
        </message>
        <message>
            <source>computing, or inside a call</source>
            <translation>正在计算，或在某个调用中</translation>
        </message>
        <message>
            <source>confidence: %1</source>
            <translation>置信度：%1</translation>
        </message>
        <message>
            <source>consequence</source>
            <translation>连带故障</translation>
        </message>
        <message>
            <source>container %1 on %2</source>
            <translation>%2 上的容器 %1</translation>
        </message>
        <message>
            <source>copy address is misaligned</source>
            <translation>拷贝地址未对齐</translation>
        </message>
        <message>
            <source>copy instruction has a forbidden operand combination</source>
            <translation>拷贝指令的操作数组合非法</translation>
        </message>
        <message>
            <source>copy issued with a bad burst count (typically 0)</source>
            <translation>拷贝的 burst 次数有误（通常是 0）</translation>
        </message>
        <message>
            <source>copy issued with a bad burst length (typically 0)</source>
            <translation>拷贝的 burst 长度有误（通常是 0）</translation>
        </message>
        <message>
            <source>copy read a UB location being written</source>
            <translation>拷贝读取了正被写入的 UB 位置</translation>
        </message>
        <message>
            <source>copy read past the end of L1</source>
            <translation>拷贝读 L1 越界</translation>
        </message>
        <message>
            <source>copy read past the end of UB</source>
            <translation>拷贝读 UB 越界</translation>
        </message>
        <message>
            <source>copy read past the end of an on-chip buffer (UB or L1)</source>
            <translation>拷贝读片上缓冲区（UB 或 L1）越界</translation>
        </message>
        <message>
            <source>copy tripped the UB address watch range</source>
            <translation>拷贝命中了 UB 地址监视范围</translation>
        </message>
        <message>
            <source>copy wrote a UB location being read</source>
            <translation>拷贝写入了正被读取的 UB 位置</translation>
        </message>
        <message>
            <source>copy wrote an L0A location the cube was reading</source>
            <translation>拷贝写入了 Cube 正在读取的 L0A 位置</translation>
        </message>
        <message>
            <source>copy wrote an L0B location the cube was reading</source>
            <translation>拷贝写入了 Cube 正在读取的 L0B 位置</translation>
        </message>
        <message>
            <source>copy wrote past L0A, L0B or the bias table</source>
            <translation>拷贝写 L0A、L0B 或 bias 表越界</translation>
        </message>
        <message>
            <source>copy wrote past the end of UB</source>
            <translation>拷贝写 UB 越界</translation>
        </message>
        <message>
            <source>copy wrote past the end of an on-chip buffer (UB or L1)</source>
            <translation>拷贝写片上缓冲区（UB 或 L1）越界</translation>
        </message>
        <message>
            <source>corrected ECC events across UB addresses passed the limit</source>
            <translation>UB 多个地址的已纠正 ECC 事件数超限</translation>
        </message>
        <message>
            <source>corrected ECC events across data-cache addresses passed the limit</source>
            <translation>数据缓存多个地址的已纠正 ECC 事件数超限</translation>
        </message>
        <message>
            <source>corrected ECC events across instruction-cache addresses passed the limit</source>
            <translation>指令缓存多个地址的已纠正 ECC 事件数超限</translation>
        </message>
        <message>
            <source>corrected ECC events at one UB address passed the limit</source>
            <translation>UB 同一地址的已纠正 ECC 事件数超限</translation>
        </message>
        <message>
            <source>corrected ECC events at one data-cache address passed the limit</source>
            <translation>数据缓存同一地址的已纠正 ECC 事件数超限</translation>
        </message>
        <message>
            <source>corrected ECC events at one instruction-cache address passed the limit</source>
            <translation>指令缓存同一地址的已纠正 ECC 事件数超限</translation>
        </message>
        <message>
            <source>costs %1 of its time</source>
            <translation>损失其时间的 %1</translation>
        </message>
        <message>
            <source>cross-core flag set more than 15 times with no matching wait</source>
            <translation>核间 flag 被 set 超过 15 次，却没有对应的 wait</translation>
        </message>
        <message>
            <source>cross-entropy</source>
            <translation>交叉熵</translation>
        </message>
        <message>
            <source>cube</source>
            <translation>Cube</translation>
        </message>
        <message>
            <source>cube (AIC) %1</source>
            <translation>Cube（AIC）%1</translation>
        </message>
        <message>
            <source>cube hardware flag counter overflowed</source>
            <translation>Cube 硬件 flag 计数器上溢</translation>
        </message>
        <message>
            <source>cube hardware flag counter went below zero</source>
            <translation>Cube 硬件 flag 计数器减到零以下</translation>
        </message>
        <message>
            <source>cube opcode unknown to this chip</source>
            <translation>此芯片无法识别该 Cube 操作码</translation>
        </message>
        <message>
            <source>cube operand address is misaligned</source>
            <translation>Cube 操作数地址未对齐</translation>
        </message>
        <message>
            <source>cube ran past the end of L0A</source>
            <translation>Cube 访问 L0A 越界</translation>
        </message>
        <message>
            <source>cube ran past the end of L0B</source>
            <translation>Cube 访问 L0B 越界</translation>
        </message>
        <message>
            <source>cube ran past the end of L0C</source>
            <translation>Cube 访问 L0C 越界</translation>
        </message>
        <message>
            <source>cube ran past the end of the fixpipe buffer</source>
            <translation>Cube 访问 fixpipe 缓冲区越界</translation>
        </message>
        <message>
            <source>cube read an L0A location while it was being written</source>
            <translation>Cube 读取了正被写入的 L0A 位置</translation>
        </message>
        <message>
            <source>cube read an L0B location while it was being written</source>
            <translation>Cube 读取了正被写入的 L0B 位置</translation>
        </message>
        <message>
            <source>cube result runs past L1</source>
            <translation>Cube 结果超出 L1 范围</translation>
        </message>
        <message>
            <source>cube wrote an L0C location while it was being read</source>
            <translation>Cube 写入了正被读取的 L0C 位置</translation>
        </message>
        <message>
            <source>decode</source>
            <translation>Decode</translation>
        </message>
        <message>
            <source>decoding failed</source>
            <translation>解码失败</translation>
        </message>
        <message>
            <source>degraded</source>
            <translation>劣化</translation>
        </message>
        <message>
            <source>deleting a note</source>
            <translation>删除笔记</translation>
        </message>
        <message>
            <source>depthwise load has a feature map that is too short (under 3 rows)</source>
            <translation>depthwise 加载的特征图高度过小（不足 3 行）</translation>
        </message>
        <message>
            <source>depthwise load has bad padding</source>
            <translation>depthwise 加载的填充有误</translation>
        </message>
        <message>
            <source>device %1</source>
            <translation>设备 %1</translation>
        </message>
        <message>
            <source>device memory (DDR)</source>
            <translation>设备内存（DDR）</translation>
        </message>
        <message>
            <source>device memory (HBM)</source>
            <translation>设备内存（HBM）</translation>
        </message>
        <message>
            <source>die %1</source>
            <translation>Die %1</translation>
        </message>
        <message>
            <source>differs</source>
            <translation>不一致</translation>
        </message>
        <message>
            <source>disk</source>
            <translation>磁盘</translation>
        </message>
        <message>
            <source>dispatching operators</source>
            <translation>算子下发</translation>
        </message>
        <message>
            <source>dma</source>
            <translation>DMA</translation>
        </message>
        <message>
            <source>double click</source>
            <translation>双击</translation>
        </message>
        <message>
            <source>drag its name</source>
            <translation>拖动其名称</translation>
        </message>
        <message>
            <source>driver</source>
            <translation>驱动</translation>
        </message>
        <message>
            <source>dynamic UB request is over 224 KB</source>
            <translation>动态申请的 UB 超过 224 KB</translation>
        </message>
        <message>
            <source>each alternative of a pattern needs at least four plain characters in a row.</source>
            <translation>模式的每个分支都至少需要连续四个普通字符。</translation>
        </message>
        <message>
            <source>each entry must start with a line [[signature]] or [[ignore]].</source>
            <translation>每个条目都必须以 [[signature]] 或 [[ignore]] 一行开头。</translation>
        </message>
        <message>
            <source>echo</source>
            <translation>连带</translation>
        </message>
        <message>
            <source>editing a note</source>
            <translation>编辑笔记</translation>
        </message>
        <message>
            <source>element-wise operand runs past L1</source>
            <translation>逐元素运算的操作数超出 L1 范围</translation>
        </message>
        <message>
            <source>eleven or more collectives of one size on all ranks</source>
            <translation>所有 Rank 上至少 11 次数据量相同的集合通信</translation>
        </message>
        <message>
            <source>en-US</source>
            <translation>zh-CN</translation>
        </message>
        <message>
            <source>enqueue to dequeue</source>
            <translation>入队到出队</translation>
        </message>
        <message>
            <source>error</source>
            <translation>错误</translation>
        </message>
        <message>
            <source>error bit</source>
            <translation>错误位</translation>
        </message>
        <message>
            <source>error bit of the 950</source>
            <translation>950 的错误位</translation>
        </message>
        <message>
            <source>error bits</source>
            <translation>错误位</translation>
        </message>
        <message>
            <source>error reply on the HSCB path</source>
            <translation>HSCB 通路返回错误响应</translation>
        </message>
        <message>
            <source>errors later: %1</source>
            <translation>之后还有 %1 个错误</translation>
        </message>
        <message>
            <source>events</source>
            <translation>事件</translation>
        </message>
        <message>
            <source>events left out: %1, since %2. The first is at byte %3.</source>
            <translation>已略过 %1 个事件，因为%2。第一个位于第 %3 字节。</translation>
        </message>
        <message>
            <source>events left out: %1, since they end what never began.</source>
            <translation>已略过 %1 个事件，因为它们只有结束、没有开始。</translation>
        </message>
        <message>
            <source>events left out: %1, since they would last over a year.</source>
            <translation>已略过 %1 个事件，因为它们的时长会超过一年。</translation>
        </message>
        <message>
            <source>events that begin and never end: %1. They last to the end of the trace, and have the argument "unfinished".</source>
            <translation>有 %1 个事件只有开始、没有结束。它们将延续到跟踪末尾，并带有参数“unfinished”。</translation>
        </message>
        <message>
            <source>every start is a multiple of 10 µs: a spreadsheet has rounded the times to 15 digits. Use the file as the profiler wrote it.</source>
            <translation>所有开始时间都是 10 µs 的整数倍：电子表格软件已将时间舍入为 15 位数字。请使用 Profiler 生成的原始文件。</translation>
        </message>
        <message>
            <source>expected WIDTHxHEIGHT from 640x480 to 8192x8192, not %1</source>
            <translation>应为 640x480 到 8192x8192 之间的 WIDTHxHEIGHT，而不是 %1</translation>
        </message>
        <message>
            <source>expected a number from 0 up, not %1</source>
            <translation>应为不小于 0 的数，而不是 %1</translation>
        </message>
        <message>
            <source>expected a time such as 1.5s, 200ms or 40us, or a ts in nanoseconds, not %1</source>
            <translation>应为 1.5s、200ms、40us 这样的时间，或以纳秒计的 ts，而不是 %1</translation>
        </message>
        <message>
            <source>expected an offset such as +08:00, not %1</source>
            <translation>应为 +08:00 这样的时区偏移，而不是 %1</translation>
        </message>
        <message>
            <source>expected different numbers, such as 0,2,4-7, not %1</source>
            <translation>应为互不相同的数字，如 0,2,4-7，而不是 %1</translation>
        </message>
        <message>
            <source>expected now, or the year first, as in 2026-03-02 09:14 +08:00, not %1</source>
            <translation>应为 now 或以年份开头的时间，如 2026-03-02 09:14 +08:00，而不是 %1</translation>
        </message>
        <message>
            <source>facts</source>
            <translation>仅信息</translation>
        </message>
        <message>
            <source>failed</source>
            <translation>失败</translation>
        </message>
        <message>
            <source>failure in an MTE internal cache</source>
            <translation>MTE 内部缓存故障</translation>
        </message>
        <message>
            <source>feature-map compression: next index table arrived too early</source>
            <translation>特征图压缩：下一张索引表到达过早</translation>
        </message>
        <message>
            <source>feature-map decompression: index entries and data blocks disagree</source>
            <translation>特征图解压：索引项与数据块不一致</translation>
        </message>
        <message>
            <source>fetch address %1</source>
            <translation>取指地址 %1</translation>
        </message>
        <message>
            <source>files that could not be read on the host: %1. The first is %2.</source>
            <translation>主机上有 %1 个文件无法读取，第一个是 %2。</translation>
        </message>
        <message>
            <source>filler slot after VGA/VPD is not a no-op</source>
            <translation>VGA/VPD 之后的填充槽不是空操作</translation>
        </message>
        <message>
            <source>first</source>
            <translation>首发故障</translation>
        </message>
        <message>
            <source>first difference</source>
            <translation>首个差异</translation>
        </message>
        <message>
            <source>fixpipe instruction has a forbidden operand combination</source>
            <translation>fixpipe 指令的操作数组合非法</translation>
        </message>
        <message>
            <source>fixpipe operand address is misaligned</source>
            <translation>fixpipe 操作数地址未对齐</translation>
        </message>
        <message>
            <source>fixpipe output address overflowed (wider than 48 bits)</source>
            <translation>fixpipe 输出地址溢出（超过 48 位）</translation>
        </message>
        <message>
            <source>fixpipe parameters run past their 6 KiB buffer</source>
            <translation>fixpipe 参数超出其 6 KiB 缓冲区</translation>
        </message>
        <message>
            <source>fixpipe read an L0C location the cube was writing</source>
            <translation>fixpipe 读取了 Cube 正在写入的 L0C 位置</translation>
        </message>
        <message>
            <source>fixpipe read past the end of L0C</source>
            <translation>fixpipe 读 L0C 越界</translation>
        </message>
        <message>
            <source>fixpipe read past the end of L1</source>
            <translation>fixpipe 读 L1 越界</translation>
        </message>
        <message>
            <source>fixpipe read past the end of UB</source>
            <translation>fixpipe 读 UB 越界</translation>
        </message>
        <message>
            <source>fixpipe write to global memory got a bus error</source>
            <translation>fixpipe 写全局内存时出现总线错误</translation>
        </message>
        <message>
            <source>fixpipe wrote past the end of L1</source>
            <translation>fixpipe 写 L1 越界</translation>
        </message>
        <message>
            <source>fixpipe wrote past the end of UB</source>
            <translation>fixpipe 写 UB 越界</translation>
        </message>
        <message>
            <source>flows left out: %1. They lack one of their ends, or an event there.</source>
            <translation>已略过 %1 条连线：它们缺少一端，或端点处没有事件。</translation>
        </message>
        <message>
            <source>for each of them</source>
            <translation>每个请求</translation>
        </message>
        <message>
            <source>foreign instruction inside a vector execute group</source>
            <translation>Vector 执行指令组中混入了其他指令</translation>
        </message>
        <message>
            <source>foreign instruction inside a vector load group</source>
            <translation>Vector 加载指令组中混入了其他指令</translation>
        </message>
        <message>
            <source>foreign instruction inside a vector store group</source>
            <translation>Vector 存储指令组中混入了其他指令</translation>
        </message>
        <message>
            <source>forward</source>
            <translation>前向</translation>
        </message>
        <message>
            <source>forward only</source>
            <translation>仅前向</translation>
        </message>
        <message>
            <source>forward to backward</source>
            <translation>前向到反向</translation>
        </message>
        <message>
            <source>found</source>
            <translation>有发现</translation>
        </message>
        <message>
            <source>found on ranks %1</source>
            <translation>见于 Rank %1</translation>
        </message>
        <message>
            <source>framework</source>
            <translation>框架</translation>
        </message>
        <message>
            <source>framework operators: ProfilerActivity.CPU, and the trace or database</source>
            <translation>框架算子：ProfilerActivity.CPU，以及跟踪文件或数据库</translation>
        </message>
        <message>
            <source>from cut data</source>
            <translation>基于不完整的数据</translation>
        </message>
        <message>
            <source>garbage collection</source>
            <translation>垃圾回收</translation>
        </message>
        <message>
            <source>gather/scatter copy offset is misaligned</source>
            <translation>gather/scatter 拷贝的偏移未对齐</translation>
        </message>
        <message>
            <source>give one for each --host or --hccn</source>
            <translation>每个 --host 或 --hccn 需各指定一个</translation>
        </message>
        <message>
            <source>goes with --at or --finding</source>
            <translation>需与 --at 或 --finding 连用</translation>
        </message>
        <message>
            <source>goes with --by %1</source>
            <translation>需与 --by %1 连用</translation>
        </message>
        <message>
            <source>goes with --by chip</source>
            <translation>需与 --by chip 连用</translation>
        </message>
        <message>
            <source>goes with --by run</source>
            <translation>需与 --by run 连用</translation>
        </message>
        <message>
            <source>goes with runs and faults</source>
            <translation>仅适用于测试记录和故障</translation>
        </message>
        <message>
            <source>hardware</source>
            <translation>硬件</translation>
        </message>
        <message>
            <source>hardware fault</source>
            <translation>硬件故障</translation>
        </message>
        <message>
            <source>hardware loop entered with a trip count of zero</source>
            <translation>进入硬件循环时循环次数为零</translation>
        </message>
        <message>
            <source>hardware wait/set flag pair is set wrongly</source>
            <translation>硬件 wait/set flag 配对有误</translation>
        </message>
        <message>
            <source>has 64 characters, and older releases take 63.</source>
            <translation>有 64 个字符，而旧版本最多接受 63 个。</translation>
        </message>
        <message>
            <source>has the ranks %1, which are not one unbroken run.</source>
            <translation>包含的 Rank 为 %1，编号不连续。</translation>
        </message>
        <message>
            <source>hccs tests the links between chips, so it needs at least two.</source>
            <translation>hccs 测试的是芯片间链路，至少需要两个芯片。</translation>
        </message>
        <message>
            <source>health event</source>
            <translation>健康事件</translation>
        </message>
        <message>
            <source>high</source>
            <translation>高</translation>
        </message>
        <message>
            <source>histories are not read from an archive. Unpack it first.</source>
            <translation>不支持从压缩包中读取历史记录。请先解压。</translation>
        </message>
        <message>
            <source>host</source>
            <translation>主机</translation>
        </message>
        <message>
            <source>host and slot only, so mark it when it is replaced</source>
            <translation>仅凭主机和槽位，因此更换后需手动标记</translation>
        </message>
        <message>
            <source>image pre-processing (AIPP) settings are invalid</source>
            <translation>图像预处理（AIPP）配置无效</translation>
        </message>
        <message>
            <source>in</source>
            <translation>‹</translation>
        </message>
        <message>
            <source>in %1 file</source>
            <translation>位于 %1 个文件中</translation>
        </message>
        <message>
            <source>in %1 files</source>
            <translation>位于 %1 个文件中</translation>
        </message>
        <message>
            <source>in a step, at most</source>
            <translation>每个 Step 最多节省</translation>
        </message>
        <message>
            <source>in all, at most</source>
            <translation>总共最多节省</translation>
        </message>
        <message>
            <source>in no collective</source>
            <translation>不在集合通信中</translation>
        </message>
        <message>
            <source>inconclusive</source>
            <translation>无结论</translation>
        </message>
        <message>
            <source>index-generation (VCI) input is out of range</source>
            <translation>索引生成（VCI）的输入超出范围</translation>
        </message>
        <message>
            <source>inner vector loop longer than its outer loop (suspect the compiler)</source>
            <translation>Vector 内层循环比外层循环长（疑似编译器问题）</translation>
        </message>
        <message>
            <source>input 1 holds the index %1, and no axis has more than %2 entries</source>
            <translation>输入 1 含有索引 %1，而各轴的长度均不超过 %2</translation>
        </message>
        <message>
            <source>input 1 holds the index %1, and the axis has %2 entries</source>
            <translation>输入 1 含有索引 %1，而该轴的长度为 %2</translation>
        </message>
        <message>
            <source>instruction fetch hit a bad address (kernel binary freed early, or smashed return address)</source>
            <translation>取指地址非法（Kernel 二进制被提前释放，或返回地址被破坏）</translation>
        </message>
        <message>
            <source>is %1, but %2 gives chip %3 no address.</source>
            <translation>为 %1，但 %2 中芯片 %3 没有地址。</translation>
        </message>
        <message>
            <source>is %1, but %2 gives chip %3 the address %4. HCCL reports that as EI0014.</source>
            <translation>为 %1，但 %2 中芯片 %3 的地址为 %4。HCCL 会因此报 EI0014。</translation>
        </message>
        <message>
            <source>is %1, but server_list has %2.</source>
            <translation>为 %1，但 server_list 中有 %2 项。</translation>
        </message>
        <message>
            <source>is %1, which is also the main port of chip %2.</source>
            <translation>为 %1，与芯片 %2 的主端口相同。</translation>
        </message>
        <message>
            <source>is %1; ports up to 1023 are reserved.</source>
            <translation>为 %1；1023 及以下为保留端口。</translation>
        </message>
        <message>
            <source>is IPv%1, and an earlier one is IPv%2.</source>
            <translation>为 IPv%1，而前面有地址为 IPv%2。</translation>
        </message>
        <message>
            <source>is empty.</source>
            <translation>为空。</translation>
        </message>
        <message>
            <source>is in no SuperPoD of super_pod_list.</source>
            <translation>不属于 super_pod_list 中的任何超节点。</translation>
        </message>
        <message>
            <source>is missing or has no addresses, so none were compared.</source>
            <translation>不存在或不含地址，因此未比对地址。</translation>
        </message>
        <message>
            <source>is missing, and several servers need it.</source>
            <translation>缺失，多机场景下必须提供。</translation>
        </message>
        <message>
            <source>is missing, and the first 910 always needs it.</source>
            <translation>缺失，初代 910 始终需要此项。</translation>
        </message>
        <message>
            <source>is missing, though another server has one. Give it to all or to none.</source>
            <translation>缺失，而其他服务器有此项。请全部提供或全部省略。</translation>
        </message>
        <message>
            <source>is missing.</source>
            <translation>缺失。</translation>
        </message>
        <message>
            <source>is that of chip %1, and must be that of the other chip on the same card.</source>
            <translation>是芯片 %1 的地址，但必须是同一张卡上另一个芯片的地址。</translation>
        </message>
        <message>
            <source>is “%1”, and must be a decimal number from %2 to %3.</source>
            <translation>为“%1”，但必须是 %2 到 %3 之间的十进制数。</translation>
        </message>
        <message>
            <source>is “%1”, and must be “1.0”, or “1.2” for an A3 SuperPoD.</source>
            <translation>为“%1”，但必须是“1.0”，A3 超节点则为“1.2”。</translation>
        </message>
        <message>
            <source>is “%1”, and must be “completed”.</source>
            <translation>为“%1”，但必须是“completed”。</translation>
        </message>
        <message>
            <source>is “%1”, and so is %2.</source>
            <translation>为“%1”，与 %2 重复。</translation>
        </message>
        <message>
            <source>is “%1”, which is not an IPv4 address.</source>
            <translation>为“%1”，不是有效的 IPv4 地址。</translation>
        </message>
        <message>
            <source>is “%1”, which is not an address.</source>
            <translation>为“%1”，不是有效的地址。</translation>
        </message>
        <message>
            <source>is “%1”, which server_list lacks.</source>
            <translation>为“%1”，但 server_list 中没有此项。</translation>
        </message>
        <message>
            <source>is “initializing”: the table is not usable yet.</source>
            <translation>为“initializing”：此表尚不可用。</translation>
        </message>
        <message>
            <source>it answered with status %1. Its profiler may be running already; its log says why.</source>
            <translation>返回了状态码 %1。其 Profiler 可能已在运行；原因见其日志。</translation>
        </message>
        <message>
            <source>it could not be read to its end.</source>
            <translation>未能读到文件末尾。</translation>
        </message>
        <message>
            <source>it does not answer. %1</source>
            <translation>无响应。%1</translation>
        </message>
        <message>
            <source>it does not listen. It must have been started with PROFILING_MODE=dynamic, by the same user, in the same container and with the same CANN.</source>
            <translation>它没有监听。它必须由同一用户、在同一容器中、使用同一 CANN，并以 PROFILING_MODE=dynamic 启动。</translation>
        </message>
        <message>
            <source>it ended before the capture began.</source>
            <translation>在采集开始前已结束。</translation>
        </message>
        <message>
            <source>it ends inside a record, as the file of a running job does. What came before was read.</source>
            <translation>文件在一条记录中间结束，运行中作业的文件就是这样。之前的内容已读取。</translation>
        </message>
        <message>
            <source>it had not opened a device yet.</source>
            <translation>当时尚未打开设备。</translation>
        </message>
        <message>
            <source>it has more than %1 devices and pools, which is the limit.</source>
            <translation>其中的设备和内存池超过了 %1 个的上限。</translation>
        </message>
        <message>
            <source>it has more than %1 processes, threads or counters, which is the limit</source>
            <translation>其进程、线程或计数器超过 %1 个的上限</translation>
        </message>
        <message>
            <source>it has more than %1 threads and streams, which is the limit</source>
            <translation>其线程和 Stream 数超过 %1 个的上限</translation>
        </message>
        <message>
            <source>it has no profiler (404). Start it with --profiler-config '{"profiler": "torch", "torch_profiler_dir": "DIR"}', or before 2026 with VLLM_TORCH_PROFILER_DIR=DIR.</source>
            <translation>未启用 Profiler（404）。请带 --profiler-config '{"profiler": "torch", "torch_profiler_dir": "DIR"}' 启动服务；2026 年之前的版本请用 VLLM_TORCH_PROFILER_DIR=DIR。</translation>
        </message>
        <message>
            <source>it has no table of events. If it was copied from a running server, copy its -wal file too.</source>
            <translation>其中没有事件表。如果是从运行中的服务复制的，请一并复制其 -wal 文件。</translation>
        </message>
        <message>
            <source>it has no value</source>
            <translation>它没有值</translation>
        </message>
        <message>
            <source>it has the form of a health event, but Faultline does not know this one</source>
            <translation>它符合健康事件的格式，但 Faultline 不认识这个事件</translation>
        </message>
        <message>
            <source>it holds no Ascend log lines or error messages.</source>
            <translation>其中没有 Ascend 日志行或错误消息。</translation>
        </message>
        <message>
            <source>it holds no figures of a kernel that can be read.</source>
            <translation>其中没有可读取的算子指标。</translation>
        </message>
        <message>
            <source>it holds no nodes, so it is not a GE graph dump (ge_proto_*.txt or ge_onnx_*.pbtxt).</source>
            <translation>其中没有节点，不是 GE 图 Dump（ge_proto_*.txt 或 ge_onnx_*.pbtxt）。</translation>
        </message>
        <message>
            <source>it holds no requests, batches or experts that can be read.</source>
            <translation>其中没有可读取的请求、Batch 或专家数据。</translation>
        </message>
        <message>
            <source>it holds none of the communication results that are known</source>
            <translation>其中没有任何可识别的通信结果</translation>
        </message>
        <message>
            <source>it is %1, as when the kernel's code was freed or overwritten</source>
            <translation>其值为 %1，常见于 Kernel 代码被释放或覆盖的情况</translation>
        </message>
        <message>
            <source>it is JSON, but no trace: it has no list of traceEvents</source>
            <translation>是 JSON，但不是跟踪文件：没有 traceEvents 列表</translation>
        </message>
        <message>
            <source>it is cut off</source>
            <translation>内容被截断</translation>
        </message>
        <message>
            <source>it is cut off after %1 bytes, as when a job or its export is killed. The events before the cut were read</source>
            <translation>文件在 %1 字节后被截断，常见于作业或其导出过程被终止。此前的事件已读取</translation>
        </message>
        <message>
            <source>it is cut off within a row. The rows before the cut were read.</source>
            <translation>文件在某一行中间被截断。此前的行已读取。</translation>
        </message>
        <message>
            <source>it is cut short or damaged at byte %1. What came before was read.</source>
            <translation>它在第 %1 字节处被截断或损坏。之前的内容已读取。</translation>
        </message>
        <message>
            <source>it is cut short. Its final state was read, but a history that lacks its end cannot be replayed.</source>
            <translation>它被截断了。已读取最终状态，但缺少结尾的历史记录无法回放。</translation>
        </message>
        <message>
            <source>it is cut short. What came before was read.</source>
            <translation>文件不完整。之前的内容已读取。</translation>
        </message>
        <message>
            <source>it is gone, or cannot be read now. The case keeps what was read from it before.</source>
            <translation>它已不存在，或暂时无法读取。工程保留了此前从中读取的内容。</translation>
        </message>
        <message>
            <source>it is larger than the limit of %1 MiB</source>
            <translation>其大小超过 %1 MiB 的上限</translation>
        </message>
        <message>
            <source>it is not JSON in UTF-8</source>
            <translation>不是 UTF-8 编码的 JSON</translation>
        </message>
        <message>
            <source>it is not valid JSON</source>
            <translation>不是有效的 JSON</translation>
        </message>
        <message>
            <source>it is not valid JSON (%1)</source>
            <translation>不是有效的 JSON（%1）</translation>
        </message>
        <message>
            <source>it is of no known form, and is kept as inconclusive.</source>
            <translation>无法识别其格式，已按“无结论”保留。</translation>
        </message>
        <message>
            <source>it lacks the columns %1.</source>
            <translation>它缺少列 %1。</translation>
        </message>
        <message>
            <source>it lies past the kernel's entry</source>
            <translation>位于 Kernel 入口之后</translation>
        </message>
        <message>
            <source>it lists more than %1 tensors, which is the limit</source>
            <translation>其列出的张量超过 %1 个的上限</translation>
        </message>
        <message>
            <source>it nests deeper than %1, which is the limit.</source>
            <translation>嵌套深度超过了 %1 层的上限。</translation>
        </message>
        <message>
            <source>it places another number of experts on each rank than the tables have, so the ids of the experts are unknown.</source>
            <translation>其中每个 Rank 的专家数与表格不符，因此专家编号未知。</translation>
        </message>
        <message>
            <source>it records no memory. Take it after the program has used the device.</source>
            <translation>其中没有记录任何内存。请在程序使用过设备之后再获取。</translation>
        </message>
        <message>
            <source>it stands at a barrier, so a set flag and a wait flag do not pair up</source>
            <translation>停在同步屏障处，说明 set flag 与 wait flag 未配对</translation>
        </message>
        <message>
            <source>it was launched with %1 blocks on a chip of %2 AI Cores</source>
            <translation>下发了 %1 个 Block，芯片有 %2 个 AI Core</translation>
        </message>
        <message>
            <source>its %1 differs by %2</source>
            <translation>它的 %1 相差 %2</translation>
        </message>
        <message>
            <source>its %1 has another checksum</source>
            <translation>它的 %1 校验和不同</translation>
        </message>
        <message>
            <source>its %1 has the shape %2, and had %3</source>
            <translation>它的 %1 的 Shape 为 %2，原来是 %3</translation>
        </message>
        <message>
            <source>its %1 is %2, and was %3</source>
            <translation>它的 %1 为 %2，原来是 %3</translation>
        </message>
        <message>
            <source>its %1 is finite on one side only</source>
            <translation>它的 %1 只在一侧是有限值</translation>
        </message>
        <message>
            <source>its arguments have more than %1 different names, which is the limit</source>
            <translation>其参数名超过 %1 种的上限</translation>
        </message>
        <message>
            <source>its base time (%1 ns) puts its events outside the years 1970 to 2096</source>
            <translation>其基准时间（%1 ns）使事件落在 1970 至 2096 年之外</translation>
        </message>
        <message>
            <source>its base time was lost with its end, so its dates are wrong and it does not line up with other ranks. Durations are right.</source>
            <translation>其基准时间随文件末尾一同丢失，因此日期有误，也无法与其他 Rank 对齐。耗时不受影响。</translation>
        </message>
        <message>
            <source>its block of type %1 is left out: %2</source>
            <translation>已略过其中类型为 %1 的块：%2</translation>
        </message>
        <message>
            <source>its call stacks take more than %1 MiB, which is the limit.</source>
            <translation>其调用栈超过了 %1 MiB 的上限。</translation>
        </message>
        <message>
            <source>its content is not valid</source>
            <translation>其内容无效</translation>
        </message>
        <message>
            <source>its die id, wherever it sits</source>
            <translation>Die ID，与所在位置无关</translation>
        </message>
        <message>
            <source>its events need more than %1 blocks, which is the limit</source>
            <translation>其事件所需的数据块超过 %1 个的上限</translation>
        </message>
        <message>
            <source>its first header is not valid</source>
            <translation>第一个文件头无效</translation>
        </message>
        <message>
            <source>its prefixes name more than %1 hosts or ranks, which is the limit.</source>
            <translation>其前缀中的主机或 Rank 超过 %1 个的上限。</translation>
        </message>
        <message>
            <source>its serial number, wherever it sits</source>
            <translation>序列号，与所在位置无关</translation>
        </message>
        <message>
            <source>its slices last over %1 years in all, which is the limit</source>
            <translation>其事件的总时长超过 %1 年的上限</translation>
        </message>
        <message>
            <source>its write-ahead log needs a temporary folder: %1</source>
            <translation>其预写日志需要临时文件夹：%1</translation>
        </message>
        <message>
            <source>kernel</source>
            <translation>算子</translation>
        </message>
        <message>
            <source>kernel types and the counter AI Core Freq: ProfilerLevel.Level1</source>
            <translation>Kernel 类型和 AI Core Freq 计数器：ProfilerLevel.Level1</translation>
        </message>
        <message>
            <source>kernel types: profiler_level=ProfilerLevel.Level1</source>
            <translation>Kernel 类型：profiler_level=ProfilerLevel.Level1</translation>
        </message>
        <message>
            <source>kernels and HCCL tasks: ProfilerLevel.Level1</source>
            <translation>Kernel 和 HCCL 任务：ProfilerLevel.Level1</translation>
        </message>
        <message>
            <source>kernels appear as unnamed tasks</source>
            <translation>各 Kernel 显示为未命名的任务</translation>
        </message>
        <message>
            <source>kernels do not lead back to their operators</source>
            <translation>无法从 Kernel 回溯到其算子</translation>
        </message>
        <message>
            <source>kernels have no times and cannot be shown</source>
            <translation>各 Kernel 没有时间信息，无法显示</translation>
        </message>
        <message>
            <source>kernels of static shape at ProfilerLevel.Level1, and PROF_*/device_*/info.json.N</source>
            <translation>以 ProfilerLevel.Level1 采集的静态形状 Kernel，以及 PROF_*/device_*/info.json.N</translation>
        </message>
        <message>
            <source>kernels of static shape, and aic_metrics=AiCMetrics.PipeUtilization</source>
            <translation>静态形状的 Kernel，以及 aic_metrics=AiCMetrics.PipeUtilization</translation>
        </message>
        <message>
            <source>kernels: ProfilerActivity.NPU</source>
            <translation>Kernel：ProfilerActivity.NPU</translation>
        </message>
        <message>
            <source>lacks data</source>
            <translation>缺少数据</translation>
        </message>
        <message>
            <source>lacks rank %1; the ranks must be exactly 0 to %2.</source>
            <translation>缺少 Rank %1；Rank 必须恰好是 0 到 %2。</translation>
        </message>
        <message>
            <source>launch to task</source>
            <translation>下发到任务</translation>
        </message>
        <message>
            <source>left operand runs past L1</source>
            <translation>左操作数超出 L1 范围</translation>
        </message>
        <message>
            <source>libmspti.so cannot be loaded, or lacks a function.</source>
            <translation>libmspti.so 无法加载，或缺少某个函数。</translation>
        </message>
        <message>
            <source>likely</source>
            <translation>很可能</translation>
        </message>
        <message>
            <source>listing it took too long.</source>
            <translation>列出其内容耗时过长。</translation>
        </message>
        <message>
            <source>load2d read past the end of L1</source>
            <translation>load2d 读 L1 越界</translation>
        </message>
        <message>
            <source>load2d wrote past the end of its destination buffer</source>
            <translation>load2d 写目的缓冲区越界</translation>
        </message>
        <message>
            <source>load3d L1 region size is set wrongly</source>
            <translation>load3d 的 L1 区域大小配置有误</translation>
        </message>
        <message>
            <source>load3d channel index points past L1</source>
            <translation>load3d 的通道索引超出 L1 范围</translation>
        </message>
        <message>
            <source>load3d feature map (W x H x C) does not fit in L1</source>
            <translation>load3d 的特征图（W x H x C）超出 L1 容量</translation>
        </message>
        <message>
            <source>load3d feature-map size is zero or too large</source>
            <translation>load3d 的特征图大小为零或过大</translation>
        </message>
        <message>
            <source>load3d fetch position lies outside the filter</source>
            <translation>load3d 的取数位置在卷积核之外</translation>
        </message>
        <message>
            <source>load3d filter is bigger than the padded feature map</source>
            <translation>load3d 的卷积核大于填充后的特征图</translation>
        </message>
        <message>
            <source>load3d first window starts outside the feature map</source>
            <translation>load3d 首个窗口的起点在特征图之外</translation>
        </message>
        <message>
            <source>load3d padding is set wrongly</source>
            <translation>load3d 的填充配置有误</translation>
        </message>
        <message>
            <source>load3d read past the end of L1</source>
            <translation>load3d 读 L1 越界</translation>
        </message>
        <message>
            <source>load3d small-K mode is set wrongly</source>
            <translation>load3d 的 small-K 模式配置有误</translation>
        </message>
        <message>
            <source>load3d source base lies outside its L1 region</source>
            <translation>load3d 的源基址在其 L1 区域之外</translation>
        </message>
        <message>
            <source>load3d stride is zero or out of range</source>
            <translation>load3d 的步长为零或超出范围</translation>
        </message>
        <message>
            <source>load3d v2 K or M extent leaves the matrix</source>
            <translation>load3d v2 的 K 或 M 方向长度超出矩阵</translation>
        </message>
        <message>
            <source>load3d v2 K or M start is outside the matrix or misaligned</source>
            <translation>load3d v2 的 K 或 M 起点在矩阵之外或未对齐</translation>
        </message>
        <message>
            <source>load3d v2 has a bad channel count</source>
            <translation>load3d v2 的通道数有误</translation>
        </message>
        <message>
            <source>load3d wrote past the end of its destination buffer</source>
            <translation>load3d 写目的缓冲区越界</translation>
        </message>
        <message>
            <source>logs</source>
            <translation>日志</translation>
        </message>
        <message>
            <source>loop end reached without its loop start (jump into a loop body)</source>
            <translation>未经循环起点就到达循环终点（跳入了循环体）</translation>
        </message>
        <message>
            <source>lost lanes of %1, which slow it down</source>
            <translation>%1 部分通道失效，速率下降</translation>
        </message>
        <message>
            <source>low</source>
            <translation>低</translation>
        </message>
        <message>
            <source>main</source>
            <translation>主线程</translation>
        </message>
        <message>
            <source>marker to device</source>
            <translation>标记到设备</translation>
        </message>
        <message>
            <source>matrix instruction has a forbidden operand combination</source>
            <translation>矩阵指令的操作数组合非法</translation>
        </message>
        <message>
            <source>matrix operand holds NaN or Inf</source>
            <translation>矩阵操作数含有 NaN 或 Inf</translation>
        </message>
        <message>
            <source>mean</source>
            <translation>均值</translation>
        </message>
        <message>
            <source>mean of %1 ranks</source>
            <translation>%1 个 Rank 的均值</translation>
        </message>
        <message>
            <source>mean of the steps</source>
            <translation>各 Step 的均值</translation>
        </message>
        <message>
            <source>median</source>
            <translation>中位数</translation>
        </message>
        <message>
            <source>median; P99 %1</source>
            <translation>中位数；P99 %1</translation>
        </message>
        <message>
            <source>medium</source>
            <translation>中</translation>
        </message>
        <message>
            <source>memory</source>
            <translation>内存</translation>
        </message>
        <message>
            <source>memscope records each pool by itself. Pools lie inside the blocks of HAL, so do not add them up.</source>
            <translation>memscope 分别记录每个内存池。内存池位于 HAL 的块之内，请勿相加。</translation>
        </message>
        <message>
            <source>memscope records no segments.</source>
            <translation>memscope 不记录内存段。</translation>
        </message>
        <message>
            <source>merge-sort input lists were not sorted</source>
            <translation>归并排序的输入序列未排序</translation>
        </message>
        <message>
            <source>mixed</source>
            <translation>混合</translation>
        </message>
        <message>
            <source>more members (%1) were refused.</source>
            <translation>另有 %1 个成员被拒绝读取。</translation>
        </message>
        <message>
            <source>more text follows the end of the trace</source>
            <translation>跟踪结束后还有多余文本</translation>
        </message>
        <message>
            <source>more than %1 events are open at once on one lane, which is the limit</source>
            <translation>同一泳道上同时未结束的事件超过 %1 个的上限</translation>
        </message>
        <message>
            <source>more than %1 lines tell of failures, which is the limit. Later ones are in the log viewer, but were not analysed.</source>
            <translation>与失败相关的日志超过 %1 行的上限。之后的行可在日志查看器中查看，但未作分析。</translation>
        </message>
        <message>
            <source>msaicerr gave no result: %1</source>
            <translation>msaicerr 未给出结果：%1</translation>
        </message>
        <message>
            <source>msaicerr says</source>
            <translation>msaicerr 结论</translation>
        </message>
        <message>
            <source>msprof could not start; another profiler may hold the device.</source>
            <translation>msprof 无法启动；设备可能被其他 Profiler 占用。</translation>
        </message>
        <message>
            <source>msprof did not run the job: %1</source>
            <translation>msprof 未运行作业：%1</translation>
        </message>
        <message>
            <source>msprof finds no driver or no device on %1. The doctor says what is missing.</source>
            <translation>msprof 在 %1 上找不到驱动或设备。可通过环境体检查看缺少什么。</translation>
        </message>
        <message>
            <source>msprof finds no driver or no device.</source>
            <translation>msprof 找不到驱动或设备。</translation>
        </message>
        <message>
            <source>msprof has recorded nothing.</source>
            <translation>msprof 未记录到任何数据。</translation>
        </message>
        <message>
            <source>msprof lacks its exporter, msprof.py.</source>
            <translation>msprof 缺少导出工具 msprof.py。</translation>
        </message>
        <message>
            <source>msprof op says: %1</source>
            <translation>msprof op 的提示：%1</translation>
        </message>
        <message>
            <source>msprof op takes only letters, digits and _ in a kernel's name, with * for any text and | between two names.</source>
            <translation>msprof op 的算子名称只能包含字母、数字和 _，可用 * 表示任意文本，用 | 分隔两个名称。</translation>
        </message>
        <message>
            <source>msprof's output says why.</source>
            <translation>原因见 msprof 的输出。</translation>
        </message>
        <message>
            <source>must be a list that is not empty.</source>
            <translation>必须是非空列表。</translation>
        </message>
        <message>
            <source>must be a string.</source>
            <translation>必须是字符串。</translation>
        </message>
        <message>
            <source>must be a string: write "%1".</source>
            <translation>必须是字符串：请写成 "%1"。</translation>
        </message>
        <message>
            <source>must be an object.</source>
            <translation>必须是对象。</translation>
        </message>
        <message>
            <source>must have 1 to 64 characters.</source>
            <translation>长度必须为 1 到 64 个字符。</translation>
        </message>
        <message>
            <source>must not be above --red</source>
            <translation>不能大于 --red</translation>
        </message>
        <message>
            <source>needs a core's report</source>
            <translation>需要核的错误报告</translation>
        </message>
        <message>
            <source>needs a dump whose types are known</source>
            <translation>需要类型已知的 Dump</translation>
        </message>
        <message>
            <source>needs a dump with the shape of the data and the values of the indices</source>
            <translation>需要含有数据形状和索引值的 Dump</translation>
        </message>
        <message>
            <source>needs the .o and .cce of a debug build</source>
            <translation>需要调试版本的 .o 和 .cce</translation>
        </message>
        <message>
            <source>needs the kernel's .json</source>
            <translation>需要 Kernel 的 .json</translation>
        </message>
        <message>
            <source>needs the logged blockDim and asys's status_info.txt</source>
            <translation>需要日志中的 blockDim 和 asys 的 status_info.txt</translation>
        </message>
        <message>
            <source>needs the tensor lines of an exception dump's log</source>
            <translation>需要异常 Dump 日志中的张量信息行</translation>
        </message>
        <message>
            <source>needs them logged both before and after the launch</source>
            <translation>需要日志同时记录下发前后的参数</translation>
        </message>
        <message>
            <source>new</source>
            <translation>新运行</translation>
        </message>
        <message>
            <source>no</source>
            <translation>否</translation>
        </message>
        <message>
            <source>no NaN or Inf</source>
            <translation>没有 NaN 或 Inf</translation>
        </message>
        <message>
            <source>no error bit: a trap or a timeout, unless a higher word of errcode:(...) has one</source>
            <translation>无错误位：属于 Trap 或超时，除非 errcode:(...) 的高位字中有错误位</translation>
        </message>
        <message>
            <source>no kernel has this task id</source>
            <translation>没有 Kernel 使用此任务 ID</translation>
        </message>
        <message>
            <source>no logs</source>
            <translation>没有日志</translation>
        </message>
        <message>
            <source>no name or no step</source>
            <translation>缺少名称或 Step</translation>
        </message>
        <message>
            <source>no part of the step differs by 2% of the step time.</source>
            <translation>Step 各部分的差异都不到 Step 耗时的 2%。</translation>
        </message>
        <message>
            <source>no pattern of the entry has a group called %1.</source>
            <translation>该条目的模式中没有名为 %1 的捕获组。</translation>
        </message>
        <message>
            <source>no steps are marked</source>
            <translation>未标记 Step</translation>
        </message>
        <message>
            <source>no such file or folder</source>
            <translation>没有该文件或文件夹</translation>
        </message>
        <message>
            <source>no table of chips is there, as `npu-smi info` prints it.</source>
            <translation>没有找到 `npu-smi info` 输出的那种芯片表。</translation>
        </message>
        <message>
            <source>no trace, database or kernel_details.csv is among the files, so there are the profiler's summaries, but no kernels or host calls.</source>
            <translation>文件中没有跟踪文件、数据库或 kernel_details.csv，因此只有 Profiler 的汇总数据，没有 Kernel 和主机调用。</translation>
        </message>
        <message>
            <source>non-broadcast bias runs past L1</source>
            <translation>非广播 bias 超出 L1 范围</translation>
        </message>
        <message>
            <source>none</source>
            <translation>无</translation>
        </message>
        <message>
            <source>none set, as after a trap or a timeout</source>
            <translation>均未置位，常见于 Trap 或超时之后</translation>
        </message>
        <message>
            <source>none stands out</source>
            <translation>未见异常</translation>
        </message>
        <message>
            <source>not a SQLite database: it lacks the header of one.</source>
            <translation>不是 SQLite 数据库：缺少相应的文件头。</translation>
        </message>
        <message>
            <source>not a dump of msprobe: it is no JSON with an object named data.</source>
            <translation>不是 msprobe 的 Dump：它不是含有 data 对象的 JSON。</translation>
        </message>
        <message>
            <source>not a memory snapshot: it has no list named segments.</source>
            <translation>不是内存快照：其中没有名为 segments 的列表。</translation>
        </message>
        <message>
            <source>not a regular file or folder. To read a pipe, give - as the path.</source>
            <translation>不是普通文件或文件夹。如需读取管道，请将路径指定为 -。</translation>
        </message>
        <message>
            <source>not a table of msprobe's monitor: it lacks the columns name and step.</source>
            <translation>不是 msprobe Monitor 的表格：缺少 name 和 step 列。</translation>
        </message>
        <message>
            <source>not a valid .npy file of plain numbers: its header gives no simple type and shape.</source>
            <translation>不是有效的普通数值 .npy 文件：头部未给出简单的类型和形状。</translation>
        </message>
        <message>
            <source>not a valid dump: it ends inside its header.</source>
            <translation>不是有效的 Dump：文件在头部中途结束。</translation>
        </message>
        <message>
            <source>not a valid dump: it is too short to hold a header.</source>
            <translation>不是有效的 Dump：文件过短，不足以容纳头部。</translation>
        </message>
        <message>
            <source>not a valid dump: its header cannot be decoded (%1).</source>
            <translation>不是有效的 Dump：头部无法解码（%1）。</translation>
        </message>
        <message>
            <source>not a valid dump: its header would have %1 bytes, and the limit is 64 MiB.</source>
            <translation>不是有效的 Dump：头部长达 %1 字节，而上限为 64 MiB。</translation>
        </message>
        <message>
            <source>not a valid file of torch.save: it lacks %1.</source>
            <translation>不是有效的 torch.save 文件：缺少 %1。</translation>
        </message>
        <message>
            <source>not a valid file of torch.save: its zip is damaged or cut short.</source>
            <translation>不是有效的 torch.save 文件：其 zip 已损坏或不完整。</translation>
        </message>
        <message>
            <source>not a valid kernel object: it is no ELF file with function symbols.</source>
            <translation>不是有效的 Kernel 目标文件：不是带函数符号的 ELF 文件。</translation>
        </message>
        <message>
            <source>not a valid safetensors file: its header is damaged or cut short.</source>
            <translation>不是有效的 safetensors 文件：文件头已损坏或不完整。</translation>
        </message>
        <message>
            <source>not a valid safetensors file: its tensors overlap or leave a gap.</source>
            <translation>不是有效的 safetensors 文件：其中的 Tensor 有重叠或空隙。</translation>
        </message>
        <message>
            <source>not a valid trainer_state.json: it is no JSON with a list named log_history.</source>
            <translation>不是有效的 trainer_state.json：它不是含有 log_history 列表的 JSON。</translation>
        </message>
        <message>
            <source>not all of it could be listed: %1</source>
            <translation>未能列出全部内容：%1</translation>
        </message>
        <message>
            <source>not found</source>
            <translation>未找到</translation>
        </message>
        <message>
            <source>not imported: %1</source>
            <translation>未导入：%1</translation>
        </message>
        <message>
            <source>not in the profile</source>
            <translation>不在性能数据中</translation>
        </message>
        <message>
            <source>not read to its end: %1.</source>
            <translation>未读取到末尾：%1。</translation>
        </message>
        <message>
            <source>not read, since %1</source>
            <translation>未读取：%1</translation>
        </message>
        <message>
            <source>not read, since it is not valid JSON (%1)</source>
            <translation>未读取：不是有效的 JSON（%1）</translation>
        </message>
        <message>
            <source>not read: a file of its kind may have %1 MiB at most.</source>
            <translation>未读取：此类文件不得超过 %1 MiB。</translation>
        </message>
        <message>
            <source>not read: it has no header with the columns Name, Start Time(us) and Duration(us).</source>
            <translation>未读取：没有包含 Name、Start Time(us) 和 Duration(us) 列的表头。</translation>
        </message>
        <message>
            <source>not read: it has no header with the columns that the profiler gives such a file.</source>
            <translation>未读取：没有 Profiler 为此类文件生成的表头。</translation>
        </message>
        <message>
            <source>not read: it is neither a profile nor a log.</source>
            <translation>未读取：既不是性能数据，也不是日志。</translation>
        </message>
        <message>
            <source>not read: it is neither text nor a history.</source>
            <translation>未读取：它既不是文本，也不是历史记录。</translation>
        </message>
        <message>
            <source>not read: it is none of the profiler's tables that are known.</source>
            <translation>未读取：不属于任何已知的 Profiler 表格。</translation>
        </message>
        <message>
            <source>not read: it is packed in a way that Faultline cannot read (%1). Unpack the archive first.</source>
            <translation>未读取：Faultline 无法读取这种压缩方式（%1）。请先解压。</translation>
        </message>
        <message>
            <source>not read: it needs a password. Unpack the archive first.</source>
            <translation>未读取：需要密码。请先解压。</translation>
        </message>
        <message>
            <source>not recorded</source>
            <translation>未记录</translation>
        </message>
        <message>
            <source>not run</source>
            <translation>未执行</translation>
        </message>
        <message>
            <source>not stored: it is text, but no log.</source>
            <translation>未存储：它是文本，但不是日志。</translation>
        </message>
        <message>
            <source>not_run</source>
            <translation>未执行</translation>
        </message>
        <message>
            <source>note</source>
            <translation>提示</translation>
        </message>
        <message>
            <source>nothing</source>
            <translation>无</translation>
        </message>
        <message>
            <source>npu-smi does not answer.</source>
            <translation>npu-smi 无响应。</translation>
        </message>
        <message>
            <source>npu-smi failed: %1 (“%2”).</source>
            <translation>npu-smi 执行失败：%1（“%2”）。</translation>
        </message>
        <message>
            <source>npu-smi info has no health codes or ECC counts. On the host, asys health -d=N lists the codes.</source>
            <translation>npu-smi info 不含健康码和 ECC 计数。可在主机上用 asys health -d=N 列出健康码。</translation>
        </message>
        <message>
            <source>npu-smi lists no chips. %1</source>
            <translation>npu-smi 未列出任何芯片。%1</translation>
        </message>
        <message>
            <source>npu-smi stopped answering, so chips may be missing.</source>
            <translation>npu-smi 中途停止响应，可能遗漏了部分芯片。</translation>
        </message>
        <message>
            <source>of %1</source>
            <translation>发生于 %1</translation>
        </message>
        <message>
            <source>ok</source>
            <translation>正常</translation>
        </message>
        <message>
            <source>on %1</source>
            <translation>%1</translation>
        </message>
        <message>
            <source>on %1 cores</source>
            <translation>共 %1 个核</translation>
        </message>
        <message>
            <source>on chip %1</source>
            <translation>芯片 %1</translation>
        </message>
        <message>
            <source>on device %1</source>
            <translation>设备 %1</translation>
        </message>
        <message>
            <source>on-chip address near %1</source>
            <translation>片上地址在 %1 附近</translation>
        </message>
        <message>
            <source>on-the-fly unzip failed or is set wrongly</source>
            <translation>随路解压失败或配置有误</translation>
        </message>
        <message>
            <source>once</source>
            <translation>1 次</translation>
        </message>
        <message>
            <source>one host</source>
            <translation>某个节点</translation>
        </message>
        <message>
            <source>one vector repeat targeted the same destination block twice</source>
            <translation>Vector 的一次 repeat 两次写入同一目的块</translation>
        </message>
        <message>
            <source>only for operators that index</source>
            <translation>仅适用于索引类算子</translation>
        </message>
        <message>
            <source>only in the base</source>
            <translation>仅基线中有</translation>
        </message>
        <message>
            <source>only in the first</source>
            <translation>仅存在于前者</translation>
        </message>
        <message>
            <source>only in the new run</source>
            <translation>仅新运行中有</translation>
        </message>
        <message>
            <source>only in the second</source>
            <translation>仅存在于后者</translation>
        </message>
        <message>
            <source>only its PC field is documented</source>
            <translation>文档中仅说明了其 PC 字段</translation>
        </message>
        <message>
            <source>only once</source>
            <translation>仅一次</translation>
        </message>
        <message>
            <source>only one run records the types and shapes of its kernels</source>
            <translation>只有一次运行记录了 Kernel 的类型和 Shape</translation>
        </message>
        <message>
            <source>only the last seconds were kept; earlier records left out: %1.</source>
            <translation>仅保留了最后若干秒；已略去更早的 %1 条记录。</translation>
        </message>
        <message>
            <source>opening the device</source>
            <translation>打开设备</translation>
        </message>
        <message>
            <source>operator</source>
            <translation>算子</translation>
        </message>
        <message>
            <source>operator to kernel</source>
            <translation>算子到 Kernel</translation>
        </message>
        <message>
            <source>optimizer</source>
            <translation>优化器</translation>
        </message>
        <message>
            <source>other work</source>
            <translation>其他工作</translation>
        </message>
        <message>
            <source>parity failure in a bus-interface configuration register</source>
            <translation>总线接口配置寄存器奇偶校验失败</translation>
        </message>
        <message>
            <source>parity failure in a copy-engine FIFO</source>
            <translation>拷贝引擎 FIFO 奇偶校验失败</translation>
        </message>
        <message>
            <source>parity failure in a core control register</source>
            <translation>核控制寄存器奇偶校验失败</translation>
        </message>
        <message>
            <source>parity failure in a vector configuration register</source>
            <translation>Vector 配置寄存器奇偶校验失败</translation>
        </message>
        <message>
            <source>parity failure in an L1 configuration register</source>
            <translation>L1 配置寄存器奇偶校验失败</translation>
        </message>
        <message>
            <source>parity failure in an MTE configuration register</source>
            <translation>MTE 配置寄存器奇偶校验失败</translation>
        </message>
        <message>
            <source>parity failure inside the cube unit</source>
            <translation>Cube 单元内部奇偶校验失败</translation>
        </message>
        <message>
            <source>parity failure inside the scalar unit</source>
            <translation>标量单元内部奇偶校验失败</translation>
        </message>
        <message>
            <source>parity failure inside the vector unit</source>
            <translation>Vector 单元内部奇偶校验失败</translation>
        </message>
        <message>
            <source>parity failure on fetched instructions</source>
            <translation>取到的指令奇偶校验失败</translation>
        </message>
        <message>
            <source>pass</source>
            <translation>通过</translation>
        </message>
        <message>
            <source>passed</source>
            <translation>通过</translation>
        </message>
        <message>
            <source>peak %1</source>
            <translation>峰值 %1</translation>
        </message>
        <message>
            <source>permissions</source>
            <translation>权限</translation>
        </message>
        <message>
            <source>points at slot %1</source>
            <translation>指向槽位 %1</translation>
        </message>
        <message>
            <source>possible</source>
            <translation>可能</translation>
        </message>
        <message>
            <source>prefill</source>
            <translation>Prefill</translation>
        </message>
        <message>
            <source>process %1</source>
            <translation>进程 %1</translation>
        </message>
        <message>
            <source>profile</source>
            <translation>性能数据</translation>
        </message>
        <message>
            <source>profiler</source>
            <translation>Profiler</translation>
        </message>
        <message>
            <source>py-spy could not read %1 of the processes. It needs root, or in a container the capability SYS_PTRACE. It says: %2</source>
            <translation>py-spy 无法读取其中 %1 个进程。它需要 root，在容器中需要 SYS_PTRACE 权限。它的提示是：%2</translation>
        </message>
        <message>
            <source>read fell outside the configured L2 window</source>
            <translation>读地址在配置的 L2 窗口之外</translation>
        </message>
        <message>
            <source>read from an empty MTE K table</source>
            <translation>读取了空的 MTE K 表</translation>
        </message>
        <message>
            <source>read past the end of the fixpipe buffer</source>
            <translation>读 fixpipe 缓冲区越界</translation>
        </message>
        <message>
            <source>reading stopped at byte %1: %2</source>
            <translation>读取在第 %1 字节处中止：%2</translation>
        </message>
        <message>
            <source>records of garbage collections: gc_detect_threshold=1</source>
            <translation>垃圾回收记录：gc_detect_threshold=1</translation>
        </message>
        <message>
            <source>records skipped: %1, since %2. The first is in frame %3.</source>
            <translation>已跳过 %1 条记录，原因：%2。第一条位于第 %3 帧。</translation>
        </message>
        <message>
            <source>records that are damaged, spread over lines or of a newer format: %1. The first is on line %2.</source>
            <translation>有 %1 条记录已损坏、跨越多行或格式版本过新。第一条位于第 %2 行。</translation>
        </message>
        <message>
            <source>records that the collector dropped: %1. The link did not keep up, or MSPTI wrote a kind that is not known.</source>
            <translation>采集器丢弃了 %1 条记录。可能是连接速度跟不上，或 MSPTI 写入了未知类型的记录。</translation>
        </message>
        <message>
            <source>refused, with all that follows it: %1. If you trust it, unpack it first.</source>
            <translation>已拒绝读取该项及其后的全部内容：%1。如确认可信，请先解压。</translation>
        </message>
        <message>
            <source>refused: archives may be nested %1 deep at most.</source>
            <translation>已拒绝读取：压缩包最多只能嵌套 %1 层。</translation>
        </message>
        <message>
            <source>refused: it is a link.</source>
            <translation>已拒绝读取：这是一个链接。</translation>
        </message>
        <message>
            <source>refused: its path leaves the archive's root.</source>
            <translation>已拒绝读取：其路径超出了压缩包的根目录。</translation>
        </message>
        <message>
            <source>releases left out: %1, since their allocation is not recorded.</source>
            <translation>略过的释放：%1 次，因为其分配未被记录。</translation>
        </message>
        <message>
            <source>remote</source>
            <translation>其他设备或链路</translation>
        </message>
        <message>
            <source>repeat %1</source>
            <translation>Repeat %1</translation>
        </message>
        <message>
            <source>reported nothing</source>
            <translation>未报告异常</translation>
        </message>
        <message>
            <source>resources that were not freed after the end of %1</source>
            <translation>%1 结束后资源未释放</translation>
        </message>
        <message>
            <source>right operand runs past L1</source>
            <translation>右操作数超出 L1 范围</translation>
        </message>
        <message>
            <source>rotary embedding</source>
            <translation>旋转位置编码</translation>
        </message>
        <message>
            <source>row %1 has the time %2: a spreadsheet has rounded the column %3, and the times are lost. Use the file as the profiler wrote it</source>
            <translation>第 %1 行的时间为 %2：电子表格软件已对列 %3 作了舍入，时间信息已丢失。请使用 Profiler 生成的原始文件</translation>
        </message>
        <message>
            <source>rows left out: %1, since %2. The first is row %3.</source>
            <translation>已略去 %1 行，原因：%2。首次出现在第 %3 行。</translation>
        </message>
        <message>
            <source>rows left out: %1, since no event of the trace has their name and start.</source>
            <translation>已略去 %1 行，因为跟踪文件中没有名称和开始时间与之相符的事件。</translation>
        </message>
        <message>
            <source>run %1</source>
            <translation>第 %1 次运行</translation>
        </message>
        <message>
            <source>runtime</source>
            <translation>Runtime</translation>
        </message>
        <message>
            <source>safety CRC mismatch</source>
            <translation>安全 CRC 校验不一致</translation>
        </message>
        <message>
            <source>scalar</source>
            <translation>Scalar</translation>
        </message>
        <message>
            <source>scalar access left the permitted on-chip range</source>
            <translation>标量访问超出允许的片上范围</translation>
        </message>
        <message>
            <source>scalar access past the end of UB</source>
            <translation>标量访问 UB 越界</translation>
        </message>
        <message>
            <source>scalar access to global memory got a bus error: unmapped address or silent remote device</source>
            <translation>标量访问全局内存时出现总线错误：地址未映射或远端设备无响应</translation>
        </message>
        <message>
            <source>scalar access tripped the UB address watch range</source>
            <translation>标量访问命中了 UB 地址监视范围</translation>
        </message>
        <message>
            <source>scalar atomic hit memory whose dirty cache line was not flushed</source>
            <translation>标量原子操作访问的内存有脏缓存行尚未写回</translation>
        </message>
        <message>
            <source>scalar float divided by zero</source>
            <translation>标量浮点运算除以零</translation>
        </message>
        <message>
            <source>scalar float operand is NaN or Inf</source>
            <translation>标量浮点操作数为 NaN 或 Inf</translation>
        </message>
        <message>
            <source>scalar float square root of a negative value</source>
            <translation>标量浮点运算对负数开平方</translation>
        </message>
        <message>
            <source>scalar integer divided by zero</source>
            <translation>标量整数运算除以零</translation>
        </message>
        <message>
            <source>scalar load or store failed its address check (misaligned, wider than 48 bits, or past an on-chip buffer)</source>
            <translation>标量加载或存储未通过地址检查（未对齐、超过 48 位，或超出片上缓冲区）</translation>
        </message>
        <message>
            <source>scalar load or store failed its address check (pointer wider than 48 bits)</source>
            <translation>标量加载或存储未通过地址检查（指针超过 48 位）</translation>
        </message>
        <message>
            <source>scalar read a UB location being written</source>
            <translation>标量单元读取了正被写入的 UB 位置</translation>
        </message>
        <message>
            <source>scalar square root of a negative value</source>
            <translation>标量运算对负数开平方</translation>
        </message>
        <message>
            <source>scalar unit rejected an instruction (bad operand, wrong-chip binary or corrupt code)</source>
            <translation>标量单元拒绝执行指令（操作数有误、二进制与芯片不匹配，或代码损坏）</translation>
        </message>
        <message>
            <source>scalar unit rejected an instruction; a misaligned UB operand is the usual trigger, corrupt code the rarer one</source>
            <translation>标量单元拒绝执行指令；通常是 UB 操作数未对齐，少数情况是代码损坏</translation>
        </message>
        <message>
            <source>scalar wrote a UB location being read</source>
            <translation>标量单元写入了正被读取的 UB 位置</translation>
        </message>
        <message>
            <source>segments, blocks and events left out: %1, since they lack a possible size or address.</source>
            <translation>略过的内存段、块和事件：%1 个，因为它们缺少合理的大小或地址。</translation>
        </message>
        <message>
            <source>send or receive</source>
            <translation>发送或接收</translation>
        </message>
        <message>
            <source>serving</source>
            <translation>推理服务</translation>
        </message>
        <message>
            <source>several ranks never entered it, or were ended before they timed out: %1.</source>
            <translation>有多个 Rank 始终没有进入该通信，或在超时之前就被结束了：%1。</translation>
        </message>
        <message>
            <source>signal</source>
            <translation>信号</translation>
        </message>
        <message>
            <source>signs of tampering in %1, which usually mean a hardware fault</source>
            <translation>%1 出现被篡改的迹象，通常是硬件故障</translation>
        </message>
        <message>
            <source>simulated</source>
            <translation>仿真</translation>
        </message>
        <message>
            <source>skipped</source>
            <translation>已跳过</translation>
        </message>
        <message>
            <source>skipped: Faultline does not need this table of msprof.</source>
            <translation>已跳过：Faultline 不需要 msprof 的这张表。</translation>
        </message>
        <message>
            <source>skipped: Faultline has written it, so it is no evidence.</source>
            <translation>已跳过：它由 Faultline 写出，不能作为证据。</translation>
        </message>
        <message>
            <source>skipped: another export of the same capture is read in its place. To read this one, open it by itself.</source>
            <translation>已跳过：已改为读取同一次采集的另一份导出。如需读取这一份，请单独打开。</translation>
        </message>
        <message>
            <source>skipped: it is the same profile as %1.</source>
            <translation>已跳过：它与 %1 是同一份性能数据。</translation>
        </message>
        <message>
            <source>skipped: it repeats another file of this capture. To read it, open it by itself.</source>
            <translation>已跳过：与本次采集的另一个文件重复。如需读取，请单独打开。</translation>
        </message>
        <message>
            <source>skipped: the raw databases hold the same events.</source>
            <translation>已跳过：原始数据库包含相同的事件。</translation>
        </message>
        <message>
            <source>skipped: the same log also lies outside the archive.</source>
            <translation>已跳过：压缩包外也有同一份日志。</translation>
        </message>
        <message>
            <source>skipped: the trace holds MSTX events itself.</source>
            <translation>已跳过：跟踪文件本身已含 MSTX 事件。</translation>
        </message>
        <message>
            <source>skipped: the trace holds the same events.</source>
            <translation>已跳过：跟踪文件中已有相同的事件。</translation>
        </message>
        <message>
            <source>slice %1 of this trace is missing, so events are too.</source>
            <translation>缺少该跟踪文件的分片 %1，因此事件不完整。</translation>
        </message>
        <message>
            <source>small kernels</source>
            <translation>小 Kernel</translation>
        </message>
        <message>
            <source>small-channel mode switched on where it cannot apply</source>
            <translation>在不适用的场景下开启了小通道模式</translation>
        </message>
        <message>
            <source>smoke</source>
            <translation>试运行</translation>
        </message>
        <message>
            <source>snapshot</source>
            <translation>内存快照</translation>
        </message>
        <message>
            <source>so many uncorrectable errors in device memory that the chip pauses reporting them</source>
            <translation>设备内存不可纠正错误过多，芯片已暂停上报</translation>
        </message>
        <message>
            <source>software</source>
            <translation>软件</translation>
        </message>
        <message>
            <source>some PMU figures (%1) were left out: their kernel ran more often than it was measured, and the file does not say which runs.</source>
            <translation>已略去 %1 项 PMU 数据：其 Kernel 的运行次数多于测量次数，而文件未指明测量的是哪几次。</translation>
        </message>
        <message>
            <source>some logs could not be read</source>
            <translation>部分日志无法读取</translation>
        </message>
        <message>
            <source>some names (%1) are not in table STRING_IDS and appear as &lt;string N&gt;.</source>
            <translation>有 %1 个名称不在表 STRING_IDS 中，显示为 &lt;string N&gt;。</translation>
        </message>
        <message>
            <source>stack access missed the cache in a mode that forbids misses</source>
            <translation>栈访问未命中缓存，而当前模式不允许未命中</translation>
        </message>
        <message>
            <source>start or end is not a valid time</source>
            <translation>开始或结束时间无效</translation>
        </message>
        <message>
            <source>status code</source>
            <translation>状态码</translation>
        </message>
        <message>
            <source>status of DCMI</source>
            <translation>DCMI 状态码</translation>
        </message>
        <message>
            <source>status of HCCL</source>
            <translation>HCCL 状态码</translation>
        </message>
        <message>
            <source>status of the driver</source>
            <translation>驱动状态码</translation>
        </message>
        <message>
            <source>step #%1</source>
            <translation>Step #%1</translation>
        </message>
        <message>
            <source>stream %1</source>
            <translation>Stream %1</translation>
        </message>
        <message>
            <source>stuck on the host</source>
            <translation>卡在 Host 侧</translation>
        </message>
        <message>
            <source>summary</source>
            <translation>汇总</translation>
        </message>
        <message>
            <source>surplus get-next-task instruction</source>
            <translation>多余的 get-next-task 指令</translation>
        </message>
        <message>
            <source>suspect values in a computation, which hardware or an operator may cause</source>
            <translation>计算中出现可疑数值，可能由硬件或算子引起</translation>
        </message>
        <message>
            <source>synchronization</source>
            <translation>同步</translation>
        </message>
        <message>
            <source>table %1 has more than %2 series, which is the limit</source>
            <translation>表 %1 的序列数超过 %2 个的上限</translation>
        </message>
        <message>
            <source>table %1 has unknown columns, which were not read: %2.</source>
            <translation>表 %1 含有未知的列，未读取：%2。</translation>
        </message>
        <message>
            <source>table %1 holds a value past the limit of 16 MiB. The rows that could be read (%2) were kept.</source>
            <translation>表 %1 含有超过 16 MiB 上限的值。已保留能够读取的行（%2）。</translation>
        </message>
        <message>
            <source>table %1 is damaged or cut short (%2). The rows that could be read (%3) were kept.</source>
            <translation>表 %1 已损坏或被截断（%2）。已保留能够读取的行（%3）。</translation>
        </message>
        <message>
            <source>table %1 is missing, so %2.</source>
            <translation>缺少表 %1，因此%2。</translation>
        </message>
        <message>
            <source>table %1 was skipped: it lacks the column %2.</source>
            <translation>已跳过表 %1：缺少列 %2。</translation>
        </message>
        <message>
            <source>table %1: %2 of %3 rows skipped, the first at row %4: %5.</source>
            <translation>表 %1：%3 行中已跳过 %2 行，首次出现在第 %4 行：%5。</translation>
        </message>
        <message>
            <source>table STRING_IDS is missing or empty, so names (%1) appear as &lt;string N&gt;. msmonitor writes that table only when it stops cleanly.</source>
            <translation>表 STRING_IDS 缺失或为空，因此有 %1 个名称显示为 &lt;string N&gt;。msmonitor 只在正常停止时才写入该表。</translation>
        </message>
        <message>
            <source>table TASK_PMU_INFO has more than %1 metrics, which is the limit</source>
            <translation>表 TASK_PMU_INFO 的指标数超过 %1 个的上限</translation>
        </message>
        <message>
            <source>task %1</source>
            <translation>任务 %1</translation>
        </message>
        <message>
            <source>task queue</source>
            <translation>任务队列</translation>
        </message>
        <message>
            <source>task result of the status</source>
            <translation>任务结果，对应状态码</translation>
        </message>
        <message>
            <source>tasks left out of their streams: %1. They are steps of collectives, and are shown there.</source>
            <translation>有 %1 个任务未显示在所属 Stream 中。它们是集合通信的步骤，显示在相应的集合通信下。</translation>
        </message>
        <message>
            <source>text</source>
            <translation>文本</translation>
        </message>
        <message>
            <source>that the device's own system is short of memory</source>
            <translation>设备自身系统内存不足</translation>
        </message>
        <message>
            <source>the AI Core fault %1</source>
            <translation>一次 AI Core 故障（%1）</translation>
        </message>
        <message>
            <source>the AIC bus adapter</source>
            <translation>AIC 总线适配单元</translation>
        </message>
        <message>
            <source>the AIC dispatcher</source>
            <translation>AIC 分发单元</translation>
        </message>
        <message>
            <source>the AO dispatcher</source>
            <translation>AO 分发单元</translation>
        </message>
        <message>
            <source>the Ascend 950</source>
            <translation>Ascend 950</translation>
        </message>
        <message>
            <source>the Chinese texts must start with a line [signature.zh].</source>
            <translation>中文文本必须以一行 [signature.zh] 开头。</translation>
        </message>
        <message>
            <source>the DDR agent</source>
            <translation>DDR 代理</translation>
        </message>
        <message>
            <source>the DDR controller</source>
            <translation>DDR 控制器</translation>
        </message>
        <message>
            <source>the DHA status allows one; only the device-os log can rule out a bad address</source>
            <translation>从 DHA 状态看有可能溢出；只有 device-os 日志才能排除地址错误</translation>
        </message>
        <message>
            <source>the DHA status is set, and the device logged no page fault</source>
            <translation>DHA 状态已置位，且设备未记录缺页异常</translation>
        </message>
        <message>
            <source>the DMA engine (SDMA)</source>
            <translation>DMA 引擎（SDMA）</translation>
        </message>
        <message>
            <source>the DSA accelerator</source>
            <translation>DSA 加速器</translation>
        </message>
        <message>
            <source>the DSA dispatcher</source>
            <translation>DSA 分发单元</translation>
        </message>
        <message>
            <source>the DVPP bus adapter</source>
            <translation>DVPP 总线适配单元</translation>
        </message>
        <message>
            <source>the DVPP dispatcher</source>
            <translation>DVPP 分发单元</translation>
        </message>
        <message>
            <source>the HBM agent</source>
            <translation>HBM 代理</translation>
        </message>
        <message>
            <source>the HBM controller</source>
            <translation>HBM 控制器</translation>
        </message>
        <message>
            <source>the HCCS link</source>
            <translation>HCCS 链路</translation>
        </message>
        <message>
            <source>the IO bus adapter</source>
            <translation>IO 总线适配单元</translation>
        </message>
        <message>
            <source>the IO dispatcher</source>
            <translation>IO 分发单元</translation>
        </message>
        <message>
            <source>the JPEG decoder</source>
            <translation>JPEG 解码器</translation>
        </message>
        <message>
            <source>the JPEG encoder</source>
            <translation>JPEG 编码器</translation>
        </message>
        <message>
            <source>the L1 address wrapped</source>
            <translation>L1 地址回绕</translation>
        </message>
        <message>
            <source>the L2 buffer</source>
            <translation>L2 缓冲区</translation>
        </message>
        <message>
            <source>the L3 cache's data (L3D)</source>
            <translation>L3 缓存的数据部分（L3D）</translation>
        </message>
        <message>
            <source>the L3 cache's tags (L3T)</source>
            <translation>L3 缓存的标签部分（L3T）</translation>
        </message>
        <message>
            <source>the NIC dispatcher</source>
            <translation>NIC 分发单元</translation>
        </message>
        <message>
            <source>the NaN and Inf setting</source>
            <translation>NaN 和 Inf 设置</translation>
        </message>
        <message>
            <source>the PC, %1, lies outside the kernel</source>
            <translation>PC（%1）位于 Kernel 之外</translation>
        </message>
        <message>
            <source>the PCIe dispatcher</source>
            <translation>PCIe 分发单元</translation>
        </message>
        <message>
            <source>the PCIe interface</source>
            <translation>PCIe 接口</translation>
        </message>
        <message>
            <source>the PERI bus adapter</source>
            <translation>PERI 总线适配单元</translation>
        </message>
        <message>
            <source>the PERI dispatcher</source>
            <translation>PERI 分发单元</translation>
        </message>
        <message>
            <source>the RoCE engine</source>
            <translation>RoCE 引擎</translation>
        </message>
        <message>
            <source>the RoH engine</source>
            <translation>RoH 引擎</translation>
        </message>
        <message>
            <source>the STARS bus adapter</source>
            <translation>STARS 总线适配单元</translation>
        </message>
        <message>
            <source>the TLS switch of %1 is %2, unlike that of the other devices.</source>
            <translation>%1 的 TLS 开关是 %2，与其他设备不同。</translation>
        </message>
        <message>
            <source>the TS dispatcher</source>
            <translation>TS 分发单元</translation>
        </message>
        <message>
            <source>the UB bus adapter</source>
            <translation>UB 总线适配单元</translation>
        </message>
        <message>
            <source>the UB dispatcher</source>
            <translation>UB 分发单元</translation>
        </message>
        <message>
            <source>the UB interconnect</source>
            <translation>UB 互联</translation>
        </message>
        <message>
            <source>the archive has more than %1 members, which is the limit</source>
            <translation>压缩包的成员数超过 %1 个的上限</translation>
        </message>
        <message>
            <source>the archive is damaged or cut short (%1). What came before was read.</source>
            <translation>压缩包已损坏或不完整（%1）。此前的内容已读取。</translation>
        </message>
        <message>
            <source>the archive would expand past its limit of %1 (1 GiB plus %2 times its size)</source>
            <translation>压缩包解压后将超过 %1 的上限（1 GiB 加自身大小的 %2 倍）</translation>
        </message>
        <message>
            <source>the arguments of events with one id or one time exceed the limit of 4 GiB</source>
            <translation>同一 ID 或同一时刻的事件参数超过 4 GiB 上限</translation>
        </message>
        <message>
            <source>the base</source>
            <translation>基线</translation>
        </message>
        <message>
            <source>the block at byte %1 is larger than the limit of 2 GiB. What came before it was read.</source>
            <translation>第 %1 字节处的块超过了 2 GiB 的上限。之前的内容已读取。</translation>
        </message>
        <message>
            <source>the block counts differ</source>
            <translation>块数不一致</translation>
        </message>
        <message>
            <source>the bus did not reply in time</source>
            <translation>总线未按时响应</translation>
        </message>
        <message>
            <source>the bus node MN</source>
            <translation>总线节点 MN</translation>
        </message>
        <message>
            <source>the chain of waiting ends at %1, which waits for nobody.</source>
            <translation>等待链止于 %1，它没有在等任何人。</translation>
        </message>
        <message>
            <source>the chain of waiting ends at %1, whose logs are not here.</source>
            <translation>等待链止于 %1，这里没有它的日志。</translation>
        </message>
        <message>
            <source>the collective unit (CCU)</source>
            <translation>集合通信单元（CCU）</translation>
        </message>
        <message>
            <source>the counter AI Core Freq, from the trace or database</source>
            <translation>跟踪文件或数据库中的 AI Core Freq 计数器</translation>
        </message>
        <message>
            <source>the data loader</source>
            <translation>数据加载</translation>
        </message>
        <message>
            <source>the database has no tables that can be read. Export the profile again.</source>
            <translation>数据库中没有可读取的表。请重新导出性能数据。</translation>
        </message>
        <message>
            <source>the device is absent</source>
            <translation>设备不存在</translation>
        </message>
        <message>
            <source>the device logged a real page fault</source>
            <translation>设备记录了真实的缺页异常</translation>
        </message>
        <message>
            <source>the device's process ADDA</source>
            <translation>设备侧进程 ADDA</translation>
        </message>
        <message>
            <source>the device's process HDCD</source>
            <translation>设备侧进程 HDCD</translation>
        </message>
        <message>
            <source>the device's process Iammgr</source>
            <translation>设备侧进程 Iammgr</translation>
        </message>
        <message>
            <source>the device's process ProcLauncher</source>
            <translation>设备侧进程 ProcLauncher</translation>
        </message>
        <message>
            <source>the device's process ProcMgr</source>
            <translation>设备侧进程 ProcMgr</translation>
        </message>
        <message>
            <source>the device's process aicpu_cust_sd</source>
            <translation>设备侧进程 aicpu_cust_sd</translation>
        </message>
        <message>
            <source>the device's process aicpu_scheduler</source>
            <translation>设备侧进程 aicpu_scheduler</translation>
        </message>
        <message>
            <source>the device's process dmp_daemon</source>
            <translation>设备侧进程 dmp_daemon</translation>
        </message>
        <message>
            <source>the device's process hccp</source>
            <translation>设备侧进程 hccp</translation>
        </message>
        <message>
            <source>the device's process log-daemon</source>
            <translation>设备侧进程 log-daemon</translation>
        </message>
        <message>
            <source>the device's process queue_scheduler</source>
            <translation>设备侧进程 queue_scheduler</translation>
        </message>
        <message>
            <source>the device's process resource_mgr</source>
            <translation>设备侧进程 resource_mgr</translation>
        </message>
        <message>
            <source>the device's process sklogd</source>
            <translation>设备侧进程 sklogd</translation>
        </message>
        <message>
            <source>the device's process slogd</source>
            <translation>设备侧进程 slogd</translation>
        </message>
        <message>
            <source>the device's process tsdaemon</source>
            <translation>设备侧进程 tsdaemon</translation>
        </message>
        <message>
            <source>the driver does not answer.</source>
            <translation>驱动无响应。</translation>
        </message>
        <message>
            <source>the driver is not ready yet</source>
            <translation>驱动尚未就绪</translation>
        </message>
        <message>
            <source>the driver refuses: %1 (DCMI returned %2).</source>
            <translation>驱动拒绝了请求：%1（DCMI 返回 %2）。</translation>
        </message>
        <message>
            <source>the driver returned %1</source>
            <translation>驱动返回 %1</translation>
        </message>
        <message>
            <source>the driver timed out</source>
            <translation>驱动超时</translation>
        </message>
        <message>
            <source>the dump is empty. msprobe records nothing inside a graph, so dump in eager mode.</source>
            <translation>Dump 为空。msprobe 不会记录图内部的调用，请在 Eager 模式下 Dump。</translation>
        </message>
        <message>
            <source>the end lies before the start</source>
            <translation>结束时间早于开始时间</translation>
        </message>
        <message>
            <source>the entry has no %1.</source>
            <translation>该条目缺少 %1。</translation>
        </message>
        <message>
            <source>the entry has no patterns.</source>
            <translation>该条目没有任何模式。</translation>
        </message>
        <message>
            <source>the entry is not used: %1</source>
            <translation>该条目未被使用：%1</translation>
        </message>
        <message>
            <source>the entry needs one title, which names no group.</source>
            <translation>该条目需要一个标题，且标题不能引用捕获组。</translation>
        </message>
        <message>
            <source>the environment in profiler_metadata.json, which torch_npu writes</source>
            <translation>torch_npu 写入 profiler_metadata.json 的环境变量</translation>
        </message>
        <message>
            <source>the events of %1 are cut short</source>
            <translation>%1 的事件不完整</translation>
        </message>
        <message>
            <source>the export holds no lines of a log.</source>
            <translation>导出文件中没有日志行。</translation>
        </message>
        <message>
            <source>the external address wrapped</source>
            <translation>外部地址回绕</translation>
        </message>
        <message>
            <source>the failing line is none</source>
            <translation>出错的行不是同步屏障</translation>
        </message>
        <message>
            <source>the file holds no plain tensor, but an object of %1. Faultline never runs a pickle's code.</source>
            <translation>文件中不是普通的 Tensor，而是 %1 的对象。Faultline 从不执行 Pickle 中的代码。</translation>
        </message>
        <message>
            <source>the file holds no tensor.</source>
            <translation>文件中没有 Tensor。</translation>
        </message>
        <message>
            <source>the file is cut short, so it cannot be compared.</source>
            <translation>文件不完整，无法比较。</translation>
        </message>
        <message>
            <source>the file is empty.</source>
            <translation>文件为空。</translation>
        </message>
        <message>
            <source>the file is larger than 1 GiB, which is the limit.</source>
            <translation>文件超过了 1 GiB 的上限。</translation>
        </message>
        <message>
            <source>the file is not used, since it is not valid TOML: %1. Check that each text stands between straight quotes, and each pattern between single ones.</source>
            <translation>未使用该文件，因为它不是有效的 TOML：%1。请检查每段文本是否写在英文直引号之间，每个模式是否写在英文单引号之间。</translation>
        </message>
        <message>
            <source>the file is not used, since this line is not UTF-8 text. Save the file as UTF-8.</source>
            <translation>未使用该文件，因为这一行不是 UTF-8 文本。请将文件另存为 UTF-8。</translation>
        </message>
        <message>
            <source>the file is truncated inside %1 %2; that tensor and those after it have no values.</source>
            <translation>文件在 %1 %2 中被截断；该张量及其后的张量没有值。</translation>
        </message>
        <message>
            <source>the file is truncated: it has %1 of its %2. Copy or export it again.</source>
            <translation>文件被截断：应有 %2，实际只有 %1。请重新复制或导出。</translation>
        </message>
        <message>
            <source>the files were copied, since %1 on the host has version %2, and this Faultline has %3.</source>
            <translation>已复制文件，因为主机上 %1 的版本是 %2，而本机 Faultline 的版本是 %3。</translation>
        </message>
        <message>
            <source>the files were copied, since they could not be imported on the host. %1</source>
            <translation>已复制文件，因为无法在主机上导入。%1</translation>
        </message>
        <message>
            <source>the files were copied. To have them imported on the host, put %1.tar.gz into %2.</source>
            <translation>已复制文件。若要在主机上导入，请把 %1.tar.gz 放入 %2。</translation>
        </message>
        <message>
            <source>the flight recorder's dump is damaged or cut short.</source>
            <translation>flight recorder 的 dump 已损坏或不完整。</translation>
        </message>
        <message>
            <source>the folder holds no profile, log or case.</source>
            <translation>文件夹中没有性能数据、日志或工程。</translation>
        </message>
        <message>
            <source>the folder is empty.</source>
            <translation>文件夹为空。</translation>
        </message>
        <message>
            <source>the formats differ: %1 and %2</source>
            <translation>格式不同：%1 与 %2</translation>
        </message>
        <message>
            <source>the graph nests deeper than the limit of %1.</source>
            <translation>图的嵌套深度超过 %1 层的上限。</translation>
        </message>
        <message>
            <source>the hardware scheduler (HWTS or STARS)</source>
            <translation>硬件调度器（HWTS 或 STARS）</translation>
        </message>
        <message>
            <source>the id %1 is taken by the entry at %2.</source>
            <translation>id %1 已被 %2 处的条目占用。</translation>
        </message>
        <message>
            <source>the image processor (VPC)</source>
            <translation>图像处理单元（VPC）</translation>
        </message>
        <message>
            <source>the import of %1 did not finish</source>
            <translation>%1 的导入未完成</translation>
        </message>
        <message>
            <source>the import was interrupted, so sources are missing. The Sources page and the command info list those that were read. Run it again.</source>
            <translation>导入被中断，因此缺少数据源。“数据源”页和 info 命令会列出已读取的数据源。请重新导入。</translation>
        </message>
        <message>
            <source>the import was interrupted, so sources are missing: %1 of %2. The first is %3. Run it again.</source>
            <translation>导入被中断，%2 个数据源中缺少 %1 个，第一个是 %3。请重新导入。</translation>
        </message>
        <message>
            <source>the interrupt controller (GIC)</source>
            <translation>中断控制器（GIC）</translation>
        </message>
        <message>
            <source>the job calls MSTX, but table MSTX_EVENTS is missing. Profile with mstx=True to record the ranges.</source>
            <translation>作业调用了 MSTX，但缺少表 MSTX_EVENTS。请设置 mstx=True 采集，以记录这些区间。</translation>
        </message>
        <message>
            <source>the kernel already has this figure</source>
            <translation>该 Kernel 已有此项数据</translation>
        </message>
        <message>
            <source>the kernel asks for it, and the log shows no such launch</source>
            <translation>Kernel 要求清零，但日志中没有相应的下发</translation>
        </message>
        <message>
            <source>the kernel asks for it, but only a log at level INFO shows whether it happened</source>
            <translation>Kernel 要求清零，但只有 INFO 级别的日志才能看出是否已执行</translation>
        </message>
        <message>
            <source>the kernel does not ask for it</source>
            <translation>Kernel 不要求清零</translation>
        </message>
        <message>
            <source>the kernel executed a trap (failed assert or deliberate abort)</source>
            <translation>Kernel 执行了 trap（断言失败或主动中止）</translation>
        </message>
        <message>
            <source>the key %1 is not known. The keys here are %2.</source>
            <translation>无法识别键 %1。此处可用的键有 %2。</translation>
        </message>
        <message>
            <source>the list of tables cannot be read to its end (%1).</source>
            <translation>无法完整读取表的列表（%1）。</translation>
        </message>
        <message>
            <source>the log shows the launch that clears it</source>
            <translation>日志中有执行清零的下发</translation>
        </message>
        <message>
            <source>the longest of %1 runs</source>
            <translation>%1 次运行中最长的一次</translation>
        </message>
        <message>
            <source>the loss of the link on %1</source>
            <translation>%1 链路断开</translation>
        </message>
        <message>
            <source>the management unit (IMU)</source>
            <translation>管理单元（IMU）</translation>
        </message>
        <message>
            <source>the name must end in .html, .pdf or .md</source>
            <translation>文件名须以 .html、.pdf 或 .md 结尾</translation>
        </message>
        <message>
            <source>the name must end in .json or .json.gz</source>
            <translation>文件名须以 .json 或 .json.gz 结尾</translation>
        </message>
        <message>
            <source>the name of a flight recorder's dump must end in the number of its rank.</source>
            <translation>flight recorder 的 dump 文件名必须以 Rank 编号结尾。</translation>
        </message>
        <message>
            <source>the network interface (NIC)</source>
            <translation>网卡（NIC）</translation>
        </message>
        <message>
            <source>the network link of %1 failed.</source>
            <translation>%1 的网络链路发生故障。</translation>
        </message>
        <message>
            <source>the network link of %1 failed: %2 devices could not reach it.</source>
            <translation>%1 的网络链路故障：有 %2 个设备无法连通它。</translation>
        </message>
        <message>
            <source>the network port</source>
            <translation>网口</translation>
        </message>
        <message>
            <source>the new run</source>
            <translation>新运行</translation>
        </message>
        <message>
            <source>the old template</source>
            <translation>旧版模板</translation>
        </message>
        <message>
            <source>the others wait for %1, which waits for a task on its own device.</source>
            <translation>其他 Rank 在等 %1，而它在等自己设备上的一个任务。</translation>
        </message>
        <message>
            <source>the pattern is not a valid regular expression: %1</source>
            <translation>该模式不是有效的正则表达式：%1</translation>
        </message>
        <message>
            <source>the pickle holds more than %1 values, which is the limit.</source>
            <translation>pickle 中的值超过 %1 个，已达上限。</translation>
        </message>
        <message>
            <source>the pickle holds more than plain data (opcode %1 at byte %2). Faultline never runs a pickle's code.</source>
            <translation>该 pickle 不只包含普通数据（第 %2 字节处的操作码 %1）。Faultline 从不运行 pickle 中的代码。</translation>
        </message>
        <message>
            <source>the pickle in the file is larger than 128 MiB, which is the limit.</source>
            <translation>文件中的 Pickle 超过了 128 MiB 的上限。</translation>
        </message>
        <message>
            <source>the pickle is damaged or cut short.</source>
            <translation>pickle 已损坏或不完整。</translation>
        </message>
        <message>
            <source>the pickle is nested too deeply, or repeats its values too often.</source>
            <translation>pickle 嵌套过深，或重复引用的值过多。</translation>
        </message>
        <message>
            <source>the power management (LPM)</source>
            <translation>电源管理（LPM）</translation>
        </message>
        <message>
            <source>the problem "%1"</source>
            <translation>问题“%1”</translation>
        </message>
        <message>
            <source>the process did not exit normally, so the records of its last moment may be missing.</source>
            <translation>进程未正常退出，最后一刻的记录可能缺失。</translation>
        </message>
        <message>
            <source>the profile holds no events that can be read.</source>
            <translation>性能数据中没有可读取的事件。</translation>
        </message>
        <message>
            <source>the profiles of two or more ranks of one job</source>
            <translation>同一作业中至少两个 Rank 的性能数据</translation>
        </message>
        <message>
            <source>the read wrapped</source>
            <translation>读操作回绕</translation>
        </message>
        <message>
            <source>the recording holds no events that can be shown.</source>
            <translation>记录中没有可显示的事件。</translation>
        </message>
        <message>
            <source>the registers show no sign of one</source>
            <translation>寄存器中没有溢出迹象</translation>
        </message>
        <message>
            <source>the runs do not hold the same ranks; --rank compares one that both have</source>
            <translation>两次运行包含的 Rank 不同；可用 --rank 比较双方都有的某个 Rank</translation>
        </message>
        <message>
            <source>the runs have nothing in common in this view</source>
            <translation>两次运行在此视图中没有共同项</translation>
        </message>
        <message>
            <source>the runs were profiled at different levels, which may explain the growth</source>
            <translation>两次运行的采集级别不同，增长可能由此造成</translation>
        </message>
        <message>
            <source>the runtime could not read one of them</source>
            <translation>运行时无法读取其中一个地址</translation>
        </message>
        <message>
            <source>the second baseline</source>
            <translation>第二基线</translation>
        </message>
        <message>
            <source>the security module (HSM)</source>
            <translation>安全模块（HSM）</translation>
        </message>
        <message>
            <source>the shapes differ: %1 and %2</source>
            <translation>形状不同：%1 与 %2</translation>
        </message>
        <message>
            <source>the shapes of kernels: profiler_level=ProfilerLevel.Level1</source>
            <translation>Kernel 的 Shape：profiler_level=ProfilerLevel.Level1</translation>
        </message>
        <message>
            <source>the size of the tensor %1 does not fit its shape.</source>
            <translation>Tensor %1 的大小与其 Shape 不符。</translation>
        </message>
        <message>
            <source>the sizes differ: %1 and %2 elements</source>
            <translation>大小不同：分别有 %1 和 %2 个元素</translation>
        </message>
        <message>
            <source>the step has no number</source>
            <translation>Step 没有编号</translation>
        </message>
        <message>
            <source>the steps of collectives cannot be shown</source>
            <translation>无法显示集合通信的各个步骤</translation>
        </message>
        <message>
            <source>the steps of ranks in two or more pipeline stages</source>
            <translation>至少两个流水线 Stage 的 Rank 的 Step</translation>
        </message>
        <message>
            <source>the steps of the base vary too much to tell; profile more of them</source>
            <translation>基线各 Step 的波动太大，无法判断；请多采集几个 Step</translation>
        </message>
        <message>
            <source>the steps of two or more ranks of one pipeline stage</source>
            <translation>同一流水线 Stage 中至少两个 Rank 的 Step</translation>
        </message>
        <message>
            <source>the table holds no kernels that can be read.</source>
            <translation>表格中没有可读取的 Kernel。</translation>
        </message>
        <message>
            <source>the tables hold no rows that can be read.</source>
            <translation>表格中没有可读取的行。</translation>
        </message>
        <message>
            <source>the task scheduler (TS)</source>
            <translation>任务调度器（TS）</translation>
        </message>
        <message>
            <source>the task scheduler's CPU</source>
            <translation>任务调度器的 CPU</translation>
        </message>
        <message>
            <source>the tensor %1 is a view of over 128 MiB, which is the limit. Save it with contiguous().</source>
            <translation>Tensor %1 是超过 128 MiB 上限的视图。请先调用 contiguous() 再保存。</translation>
        </message>
        <message>
            <source>the tensor %1 reaches past the end of its storage.</source>
            <translation>Tensor %1 超出了其存储的末尾。</translation>
        </message>
        <message>
            <source>the test %1</source>
            <translation>测试“%1”</translation>
        </message>
        <message>
            <source>the text is empty</source>
            <translation>文本为空</translation>
        </message>
        <message>
            <source>the time is not valid</source>
            <translation>时间无效</translation>
        </message>
        <message>
            <source>the trace and CSV files beside it are of the same capture, and were skipped. To read those, open the trace by itself.</source>
            <translation>同目录下的跟踪文件和 CSV 文件属于同一次采集，已跳过。如需读取，请单独打开跟踪文件。</translation>
        </message>
        <message>
            <source>the trace holds no events that can be read.</source>
            <translation>跟踪文件中没有可读取的事件。</translation>
        </message>
        <message>
            <source>the trace or database (trace_view.json, msprof_*.json, *.db) is not among the files, so there are device lanes, but no host calls or links.</source>
            <translation>文件中没有跟踪文件或数据库（trace_view.json、msprof_*.json、*.db），因此只有设备泳道，没有主机调用和连线。</translation>
        </message>
        <message>
            <source>the translation names a group that its English text does not.</source>
            <translation>译文引用了英文原文中没有的捕获组。</translation>
        </message>
        <message>
            <source>the translation needs as many texts as %1 has.</source>
            <translation>译文的条数必须与 %1 相同。</translation>
        </message>
        <message>
            <source>the trusted environment's hardware (TEE)</source>
            <translation>可信执行环境的硬件（TEE）</translation>
        </message>
        <message>
            <source>the types differ: %1 and %2</source>
            <translation>类型不同：%1 与 %2</translation>
        </message>
        <message>
            <source>the value at byte %1 is longer than the limit of %2 MiB, or lacks its end. The events before it were read</source>
            <translation>第 %1 字节处的值超过 %2 MiB 的上限，或缺少结尾。此前的事件已读取</translation>
        </message>
        <message>
            <source>the values agree</source>
            <translation>数值一致</translation>
        </message>
        <message>
            <source>the video decoder</source>
            <translation>视频解码器</translation>
        </message>
        <message>
            <source>the video encoder</source>
            <translation>视频编码器</translation>
        </message>
        <message>
            <source>the whole capture</source>
            <translation>整个采集</translation>
        </message>
        <message>
            <source>the write wrapped</source>
            <translation>写操作回绕</translation>
        </message>
        <message>
            <source>their attributes cannot be read</source>
            <translation>其属性无法读取</translation>
        </message>
        <message>
            <source>their duration (dur) is missing or not valid</source>
            <translation>其耗时（dur）缺失或无效</translation>
        </message>
        <message>
            <source>their kind is not known</source>
            <translation>类型未知</translation>
        </message>
        <message>
            <source>their kind of event is not known</source>
            <translation>其事件类型未知</translation>
        </message>
        <message>
            <source>their phase, such as %1, is not one that is shown</source>
            <translation>其阶段类型（如 %1）不在显示之列</translation>
        </message>
        <message>
            <source>their start or duration is missing or not valid</source>
            <translation>开始时间或耗时缺失或无效</translation>
        </message>
        <message>
            <source>the start is 0, which means that it was not recorded</source>
            <translation>开始时间为 0，表示未被记录</translation>
        </message>
        <message>
            <source>their time is 0, which means that it was not recorded</source>
            <translation>其时间为 0，表示未被记录</translation>
        </message>
        <message>
            <source>their time (ts) is missing, negative, or not in microseconds</source>
            <translation>其时间（ts）缺失、为负或不以微秒为单位</translation>
        </message>
        <message>
            <source>their time is missing or not valid</source>
            <translation>时间缺失或无效</translation>
        </message>
        <message>
            <source>there are no CANN calls or launches</source>
            <translation>没有 CANN 调用和下发记录</translation>
        </message>
        <message>
            <source>there are no framework operators</source>
            <translation>没有框架算子</translation>
        </message>
        <message>
            <source>these tables are not known and were not read: %1.</source>
            <translation>以下表无法识别，未读取：%1。</translation>
        </message>
        <message>
            <source>these tables were not read: %1.</source>
            <translation>以下表未读取：%1。</translation>
        </message>
        <message>
            <source>they are counters without a number</source>
            <translation>它们是没有数值的计数器</translation>
        </message>
        <message>
            <source>they are not numbers, such as "%1" under %2</source>
            <translation>不是数字，例如 %2 列中的“%1”</translation>
        </message>
        <message>
            <source>they are not valid JSON objects</source>
            <translation>它们不是有效的 JSON 对象</translation>
        </message>
        <message>
            <source>they are too large to be true, such as "%1" under %2</source>
            <translation>数值大得不可能为真，例如 %2 列中的“%1”</translation>
        </message>
        <message>
            <source>they have more cells than the header</source>
            <translation>单元格数多于表头</translation>
        </message>
        <message>
            <source>they have neither a time of allocation nor one of release</source>
            <translation>既没有分配时间，也没有释放时间</translation>
        </message>
        <message>
            <source>they have no phase (ph)</source>
            <translation>它们没有阶段类型（ph）</translation>
        </message>
        <message>
            <source>they have no possible time</source>
            <translation>它们没有合理的时间</translation>
        </message>
        <message>
            <source>they hold no figure</source>
            <translation>其中没有数值</translation>
        </message>
        <message>
            <source>they lack a request or a time</source>
            <translation>它们缺少请求或时间</translation>
        </message>
        <message>
            <source>they lack a time, an address or a size</source>
            <translation>它们缺少时间、地址或大小</translation>
        </message>
        <message>
            <source>they name no block, or no cube or vector core</source>
            <translation>它们没有指明 Block，或不是 Cube 或 Vector 核</translation>
        </message>
        <message>
            <source>they run from %1 to %2</source>
            <translation>索引范围为 %1 到 %2</translation>
        </message>
        <message>
            <source>this chip does not support it</source>
            <translation>此芯片不支持该操作</translation>
        </message>
        <message>
            <source>this is a folder. Give one ge_proto_*.txt or ge_onnx_*.pbtxt.</source>
            <translation>这是一个文件夹。请指定单个 ge_proto_*.txt 或 ge_onnx_*.pbtxt 文件。</translation>
        </message>
        <message>
            <source>this is not available in a container</source>
            <translation>容器内不支持该操作</translation>
        </message>
        <message>
            <source>this is the format of torch.save before PyTorch 1.6. Load it with PyTorch, and save it again.</source>
            <translation>这是 PyTorch 1.6 之前的 torch.save 格式。请用 PyTorch 加载后重新保存。</translation>
        </message>
        <message>
            <source>this machine</source>
            <translation>本机</translation>
        </message>
        <message>
            <source>this user may not ask the driver; join its group, usually HwHiAiUser</source>
            <translation>当前用户无权访问驱动；请加入驱动的用户组，通常为 HwHiAiUser</translation>
        </message>
        <message>
            <source>timed out</source>
            <translation>超时</translation>
        </message>
        <message>
            <source>tokens, in layer %1 on rank %2</source>
            <translation>个 token，位于第 %1 层、Rank %2</translation>
        </message>
        <message>
            <source>too few indexes</source>
            <translation>索引过少</translation>
        </message>
        <message>
            <source>too high a current on the main power supply</source>
            <translation>主电源电流过大</translation>
        </message>
        <message>
            <source>too many corrected ECC events</source>
            <translation>已纠正的 ECC 事件过多</translation>
        </message>
        <message>
            <source>torch_npu %1</source>
            <translation>torch_npu %1</translation>
        </message>
        <message>
            <source>torch_npu %1 does not go with torch %2.</source>
            <translation>torch_npu %1 与 torch %2 不配套。</translation>
        </message>
        <message>
            <source>torch_npu %1 has no hccs test. It came with 7.2.</source>
            <translation>torch_npu %1 没有 hccs 测试，该测试自 7.2 起提供。</translation>
        </message>
        <message>
            <source>torch_npu %1 has no stress test. It came with 6.0.RC3.</source>
            <translation>torch_npu %1 没有压力测试，该功能自 6.0.RC3 起提供。</translation>
        </message>
        <message>
            <source>torch_npu %1 is there without torch.</source>
            <translation>已安装 torch_npu %1，但没有 torch。</translation>
        </message>
        <message>
            <source>torch_npu %1 with torch %2.</source>
            <translation>torch_npu %1，搭配 torch %2。</translation>
        </message>
        <message>
            <source>torch_npu (default), asys, ascend-dmi, or any other name</source>
            <translation>torch_npu（默认）、asys、ascend-dmi 或其他任意名称</translation>
        </message>
        <message>
            <source>torch_npu cannot end a capture early. The job finishes its steps, and leaves them raw in %1.</source>
            <translation>torch_npu 无法提前结束采集。作业会完成这些 Step，并将原始数据留在 %1 中。</translation>
        </message>
        <message>
            <source>torch_npu counts only the chips that its process sees, so it may give this one another number.</source>
            <translation>torch_npu 只对其进程可见的芯片编号，因此它给该芯片的编号可能不同。</translation>
        </message>
        <message>
            <source>torch_npu prints this after any exception. The cause is in the lines above it.</source>
            <translation>torch_npu 在任何异常之后都会打印此代码。原因在它上面的几行中。</translation>
        </message>
        <message>
            <source>training</source>
            <translation>训练</translation>
        </message>
        <message>
            <source>uncorrectable ECC during a context switch</source>
            <translation>上下文切换时出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in L0A</source>
            <translation>L0A 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in L0B</source>
            <translation>L0B 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in L0C</source>
            <translation>L0C 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in L0C, hit by fixpipe</source>
            <translation>fixpipe 访问 L0C 时遇到不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in L0C, hit by the vector unit</source>
            <translation>Vector 单元访问 L0C 时遇到不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in L1</source>
            <translation>L1 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in SIMT data-cache tags</source>
            <translation>SIMT 数据缓存的 tag 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in SIMT dirty-state memory</source>
            <translation>SIMT 脏状态存储器出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in SIMT thread-id registers</source>
            <translation>SIMT 线程 ID 寄存器出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in UB, hit by a copy</source>
            <translation>拷贝访问 UB 时遇到不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in UB, hit by the scalar unit</source>
            <translation>标量单元访问 UB 时遇到不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in UB, hit by the vector unit</source>
            <translation>Vector 单元访问 UB 时遇到不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in XGAMMA line buffer 0</source>
            <translation>XGAMMA 行缓冲区 0 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in XGAMMA line buffer 1</source>
            <translation>XGAMMA 行缓冲区 1 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in data-cache contents</source>
            <translation>数据缓存的内容出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in data-cache tags</source>
            <translation>数据缓存的 tag 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the AIPP buffer</source>
            <translation>AIPP 缓冲区出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the MTE STB buffer</source>
            <translation>MTE STB 缓冲区出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the MTE reorder buffer</source>
            <translation>MTE 重排序缓冲区出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the MTE tag buffer</source>
            <translation>MTE tag 缓冲区出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the MX scale buffer</source>
            <translation>MX scale 缓冲区出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the N-dimensional DMA cache</source>
            <translation>N 维 DMA 缓存出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the N-dimensional DMA request buffer</source>
            <translation>N 维 DMA 请求缓冲区出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the SIMT BHU</source>
            <translation>SIMT BHU 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the SIMT MROB</source>
            <translation>SIMT MROB 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the SIMT divergence stack</source>
            <translation>SIMT 分支栈出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the SIMT register file</source>
            <translation>SIMT 寄存器堆出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the fixpipe STB buffer</source>
            <translation>fixpipe STB 缓冲区出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the parameter buffer, hit by the scalar unit</source>
            <translation>标量单元访问参数缓冲区时遇到不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the parameter buffer, hit by the vector unit</source>
            <translation>Vector 单元访问参数缓冲区时遇到不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the scalar SS buffer</source>
            <translation>标量 SS 缓冲区出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in the vector issue queue</source>
            <translation>Vector 发射队列出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>uncorrectable ECC in vector SRAM during a context switch</source>
            <translation>上下文切换时 Vector SRAM 出现不可纠正的 ECC 错误</translation>
        </message>
        <message>
            <source>under 0.1%</source>
            <translation>不足 0.1%</translation>
        </message>
        <message>
            <source>undetermined</source>
            <translation>未确定</translation>
        </message>
        <message>
            <source>unknown</source>
            <translation>未知</translation>
        </message>
        <message>
            <source>unknown host</source>
            <translation>未知主机</translation>
        </message>
        <message>
            <source>unknown opcode inside a vector function</source>
            <translation>Vector 函数内出现未知操作码</translation>
        </message>
        <message>
            <source>unknown vector opcode outside a vector function</source>
            <translation>Vector 函数外出现未知的 Vector 操作码</translation>
        </message>
        <message>
            <source>user@host, as for ssh</source>
            <translation>用户名@主机，与 ssh 相同</translation>
        </message>
        <message>
            <source>vLLM's table</source>
            <translation>vLLM 的表</translation>
        </message>
        <message>
            <source>values are nested more than %1 deep, which is the limit</source>
            <translation>值的嵌套超过 %1 层的上限</translation>
        </message>
        <message>
            <source>vector</source>
            <translation>Vector</translation>
        </message>
        <message>
            <source>vector (AIV) %1</source>
            <translation>Vector（AIV）%1</translation>
        </message>
        <message>
            <source>vector ALU instructions issued in a forbidden order</source>
            <translation>Vector ALU 指令的发射顺序非法</translation>
        </message>
        <message>
            <source>vector access tripped the UB address watch range</source>
            <translation>Vector 访问命中了 UB 地址监视范围</translation>
        </message>
        <message>
            <source>vector and cube touched one L0C location at once</source>
            <translation>Vector 与 Cube 同时访问了 L0C 的同一位置</translation>
        </message>
        <message>
            <source>vector divide or reciprocal met a zero</source>
            <translation>Vector 除法或求倒数时遇到零</translation>
        </message>
        <message>
            <source>vector global-memory pointer is wider than 48 bits</source>
            <translation>Vector 的全局内存指针超过 48 位</translation>
        </message>
        <message>
            <source>vector instruction has a forbidden operand combination</source>
            <translation>Vector 指令的操作数组合非法</translation>
        </message>
        <message>
            <source>vector instruction or function did not finish in time</source>
            <translation>Vector 指令或函数未按时完成</translation>
        </message>
        <message>
            <source>vector instruction ran past the end of UB</source>
            <translation>Vector 指令访问 UB 越界</translation>
        </message>
        <message>
            <source>vector instruction ran with every mask lane off</source>
            <translation>Vector 指令执行时掩码全为零</translation>
        </message>
        <message>
            <source>vector load group is too long</source>
            <translation>Vector 加载指令组过长</translation>
        </message>
        <message>
            <source>vector logarithm of a negative value</source>
            <translation>Vector 运算对负数取对数</translation>
        </message>
        <message>
            <source>vector loop counts are all zero</source>
            <translation>Vector 循环次数全为零</translation>
        </message>
        <message>
            <source>vector loops nested too deeply (suspect the compiler)</source>
            <translation>Vector 循环嵌套过深（疑似编译器问题）</translation>
        </message>
        <message>
            <source>vector mask has a forbidden value</source>
            <translation>Vector 掩码取值非法</translation>
        </message>
        <message>
            <source>vector opcode unknown to this chip (wrong-chip binary or corrupt code)</source>
            <translation>此芯片无法识别该 Vector 操作码（二进制与芯片不匹配，或代码损坏）</translation>
        </message>
        <message>
            <source>vector operand holds NaN or Inf</source>
            <translation>Vector 操作数含有 NaN 或 Inf</translation>
        </message>
        <message>
            <source>vector operand in UB is misaligned</source>
            <translation>UB 中的 Vector 操作数未对齐</translation>
        </message>
        <message>
            <source>vector operand in UB is misaligned (despite the name)</source>
            <translation>UB 中的 Vector 操作数未对齐（与名称的字面含义不同）</translation>
        </message>
        <message>
            <source>vector program counter grew past 48 bits</source>
            <translation>Vector 程序计数器超过 48 位</translation>
        </message>
        <message>
            <source>vector source and destination overlap in UB</source>
            <translation>Vector 的源与目的在 UB 中重叠</translation>
        </message>
        <message>
            <source>vector square root of a negative value</source>
            <translation>Vector 运算对负数开平方</translation>
        </message>
        <message>
            <source>vector store group is too long</source>
            <translation>Vector 存储指令组过长</translation>
        </message>
        <message>
            <source>vector unit got an error reply from the bus</source>
            <translation>Vector 单元收到总线的错误响应</translation>
        </message>
        <message>
            <source>vector unit waited too long for the parameter buffer</source>
            <translation>Vector 单元等待参数缓冲区超时</translation>
        </message>
        <message>
            <source>vllm-ascend records no MSTX ranges. To see them, use live, or attach.</source>
            <translation>vllm-ascend 不记录 MSTX 区间。要查看它们，请使用 live 或 attach。</translation>
        </message>
        <message>
            <source>voltage not restored</source>
            <translation>电压未恢复</translation>
        </message>
        <message>
            <source>waiting</source>
            <translation>等待中</translation>
        </message>
        <message>
            <source>waiting for its device</source>
            <translation>在等自己的设备</translation>
        </message>
        <message>
            <source>waiting for ranks</source>
            <translation>在等其他 Rank</translation>
        </message>
        <message>
            <source>warning</source>
            <translation>警告</translation>
        </message>
        <message>
            <source>warning promoted to a fault: 15 corrected ECC events, or a fetch multi-hit</source>
            <translation>警告升级为故障：已纠正的 ECC 事件达到 15 次，或取指时多重命中</translation>
        </message>
        <message>
            <source>wrapper tasks left out: %1. They only enclose a mixed kernel or the steps of a collective.</source>
            <translation>已略去 %1 个外层任务。它们仅用于包裹混合 Kernel 或集合通信的各个步骤。</translation>
        </message>
        <message>
            <source>write fell outside the configured L2 window</source>
            <translation>写地址在配置的 L2 窗口之外</translation>
        </message>
        <message>
            <source>write past the end of the fixpipe buffer</source>
            <translation>写 fixpipe 缓冲区越界</translation>
        </message>
        <message>
            <source>write to a full MTE K table</source>
            <translation>写入了已满的 MTE K 表</translation>
        </message>
        <message>
            <source>wrong results of the hardware, with a high risk</source>
            <translation>硬件计算结果错误，风险高</translation>
        </message>
        <message>
            <source>wrong results of the hardware, with a low risk</source>
            <translation>硬件计算结果错误，风险低</translation>
        </message>
        <message>
            <source>yes</source>
            <translation>是</translation>
        </message>
        <message>
            <source>zero blocks</source>
            <translation>块数为零</translation>
        </message>
        <message>
            <source>°C</source>
            <translation>°C</translation>
        </message>
        <message>
            <source>“%1” is not a list of devices. Write 4,5,6,7 or 4-7.</source>
            <translation>“%1”不是设备列表。请写成 4,5,6,7 或 4-7。</translation>
        </message>
        <message>
            <source>“%1” names a device twice.</source>
            <translation>“%1”中有重复的设备。</translation>
        </message>
        <message>
            <source>… %1 more …</source>
            <translation>…… 另有 %1 个 ……</translation>
        </message>
        <message>
            <source>… and %1 more</source>
            <translation>… 另有 %1 项</translation>
        </message>
        <message>
            <source>‹ Leave %1</source>
            <translation>‹ 退出 %1</translation>
        </message>
    </context>
</TS>
